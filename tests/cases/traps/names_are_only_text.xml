<!-- Names that close a comment, continue a line, are keywords, or become the same identifier. -->
<!-- input a:0: 1 2 -->
<!-- input a/0: 10 20 -->
<!-- input a_0: 100 200 -->
<!-- input int: 3 5 -->
<!-- input 1: 7 11 -->
<!-- input scratch: 13 17 -->
<!-- input größe: 19 23 -->
<!-- output state [2]: 66.5 119 -->
<graph name="names_are_only_text" opset="17">
  <input name="a:0" type="float32" shape="2"/>
  <input name="a/0" type="float32" shape="2"/>
  <input name="a_0" type="float32" shape="2"/>
  <input name="int" type="float32" shape="2"/>
  <input name="1" type="float32" shape="2"/>
  <input name="scratch" type="float32" shape="2"/>
  <input name="größe" type="float32" shape="2"/>
  <constant name="*/%20two%20/*" type="float32" shape="">2</constant>
  <node op="Sum" inputs="a:0 a/0 a_0 int 1 scratch größe" outputs="??/"/>
  <node op="Div" inputs="??/ */%20two%20/*" outputs="ends\"/>
  <node op="Sub" inputs="ends\ a/0" outputs="state"/>
  <output name="state"/>
</graph>
