<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="bool" shape="8"/>
  <input name="x1" type="float32" shape="2 1 3 8"/>
  <input name="x2" type="float32" shape="3 1"/>
  <input name="x3" type="bool" shape="2"/>
  <input name="x4" type="float32" shape="2 1 3 8"/>
  <input name="x5" type="bool" shape="2 1 3 8"/>
  <input name="x6" type="bool" shape="8"/>
  <input name="x7" type="bool" shape="8"/>
  <input name="x8" type="int32" shape="2 1 3 8"/>
  <input name="x9" type="int32" shape="2 1 3 8"/>
  <input name="x10" type="int32" shape="2 1 3 8"/>
  <input name="x11" type="float32" shape="2 1 3 8"/>
  <input name="x12" type="int8" shape="2 1 3 8" scale="0.03645958" zero-point="14"/>
  <input name="x13" type="int8" shape="2 1 3 8" scale="0.03645958" zero-point="14"/>
  <input name="x14" type="int8" shape="2 1 3 8" scale="0.03645958" zero-point="14"/>
  <input name="x15" type="int32" shape="2 1 3 8"/>
  <input name="x16" type="int32" shape="2 1 3 8"/>
  <input name="x17" type="int32" shape="2 1 3 8"/>
  <input name="x18" type="int32" shape="2 1 3 8"/>
  <input name="x19" type="int32" shape="8"/>
  <input name="x20" type="float32" shape="2 1 3 8"/>
  <input name="x21" type="float32" shape="2 1 3 8"/>
  <input name="x22" type="float32" shape="2 1 3 8"/>
  <input name="x23" type="float32" shape="2 1 3 8"/>
  <input name="x24" type="float32" shape="8"/>
  <input name="x25" type="int16" shape="2 1 3 8" scale="0.00012017166" zero-point="0"/>
  <input name="x26" type="uint8" shape="2 1 3 8" scale="0.03469711" zero-point="152"/>
  <input name="x27" type="int8" shape="2 1 3 8" scale="0.023967989" zero-point="-11"/>
  <input name="x28" type="float32" shape="2 1 3 8"/>
  <input name="x29" type="int32" shape="2 1 3 8"/>
  <input name="x30" type="int32" shape="8"/>
  <input name="x31" type="int32" shape="8"/>
  <input name="x32" type="int32" shape="8"/>
  <input name="x33" type="int32" shape="8"/>
  <input name="x34" type="int32" shape="8"/>
  <input name="x35" type="int32" shape="8"/>
  <input name="x36" type="int32" shape="8"/>
  <input name="x37" type="int32" shape="8"/>
  <input name="x38" type="int32" shape="8"/>
  <input name="x39" type="int32" shape="8"/>
  <input name="x40" type="int32" shape="2 1 3 8"/>
  <input name="x41" type="int32" shape="3 1"/>
  <input name="x42" type="int32" shape="2 1 3 8"/>
  <input name="x43" type="int32" shape="3 1"/>
  <input name="x44" type="int32" shape="2 1 3 8"/>
  <input name="x45" type="int32" shape="3 1"/>
  <input name="x46" type="int16" shape="2 1 3 8" scale="0.00014567895" zero-point="0"/>
  <input name="x47" type="int16" shape="8" scale="0.0001101446" zero-point="0"/>
  <input name="x48" type="int16" shape="8" scale="0.00014567895" zero-point="0"/>
  <input name="x49" type="int16" shape="8" scale="0.00014567895" zero-point="0"/>
  <input name="x50" type="int16" shape="8" scale="0.0001570996" zero-point="0"/>
  <input name="x51" type="int16" shape="2 1 3 8" scale="0.00011529539" zero-point="0"/>
  <input name="x52" type="int16" shape="3 1" scale="0.00012637141" zero-point="0"/>
  <input name="x53" type="int16" shape="2 1 3 8" scale="0.00024414062" zero-point="0"/>
  <input name="x54" type="int16" shape="2 1 3 8" scale="3.0517578e-05" zero-point="0"/>
  <input name="x55" type="int16" shape="2 1 3 8" scale="0.00024414062" zero-point="0"/>
  <input name="x56" type="int16" shape="2 1 3 8" scale="3.0517578e-05" zero-point="0"/>
  <input name="x57" type="uint8" shape="2 1 3 8" scale="0.027063178" zero-point="98"/>
  <input name="x58" type="uint8" shape="8" scale="0.026795998" zero-point="135"/>
  <input name="x59" type="uint8" shape="8" scale="0.034847595" zero-point="144"/>
  <input name="x60" type="uint8" shape="8" scale="0.039973285" zero-point="95"/>
  <input name="x61" type="uint8" shape="8" scale="0.0369005" zero-point="147"/>
  <input name="x62" type="uint8" shape="8" scale="0.034176063" zero-point="129"/>
  <input name="x63" type="uint8" shape="8" scale="0.02296405" zero-point="95"/>
  <input name="x64" type="uint8" shape="8" scale="0.027063178" zero-point="98"/>
  <input name="x65" type="uint8" shape="8" scale="0.027063178" zero-point="98"/>
  <input name="x66" type="uint8" shape="8" scale="0.041688338" zero-point="101"/>
  <input name="x67" type="uint8" shape="2 1 3 8" scale="0.028608683" zero-point="152"/>
  <input name="x68" type="uint8" shape="3 1" scale="0.016540045" zero-point="111"/>
  <input name="x69" type="uint8" shape="2 1 3 8" scale="0.035815522" zero-point="159"/>
  <input name="x70" type="uint8" shape="3 1" scale="0.030809674" zero-point="92"/>
  <input name="x71" type="uint8" shape="2 1 3 8" scale="0.03166378" zero-point="161"/>
  <input name="x72" type="uint8" shape="3 1" scale="0.03236722" zero-point="115"/>
  <input name="x73" type="int8" shape="2 1 3 8" scale="0.042497054" zero-point="-32"/>
  <input name="x74" type="int8" shape="8" scale="0.034010664" zero-point="-4"/>
  <input name="x75" type="int8" shape="8" scale="0.03387311" zero-point="-33"/>
  <input name="x76" type="int8" shape="8" scale="0.027063953" zero-point="21"/>
  <input name="x77" type="int8" shape="8" scale="0.032877903" zero-point="-39"/>
  <input name="x78" type="int8" shape="8" scale="0.038502507" zero-point="3"/>
  <input name="x79" type="int8" shape="8" scale="0.035766315" zero-point="-27"/>
  <input name="x80" type="int8" shape="8" scale="0.040053673" zero-point="-33"/>
  <input name="x81" type="int8" shape="8" scale="0.042497054" zero-point="-32"/>
  <input name="x82" type="int8" shape="8" scale="0.042497054" zero-point="-32"/>
  <input name="x83" type="int8" shape="8" scale="0.04094244" zero-point="-20"/>
  <input name="x84" type="int8" shape="2 1 3 8" scale="0.04026155" zero-point="9"/>
  <input name="x85" type="int8" shape="3 1" scale="0.025288004" zero-point="-26"/>
  <input name="x86" type="int8" shape="2 1 3 8" scale="0.028383652" zero-point="5"/>
  <input name="x87" type="int8" shape="3 1" scale="0.02307776" zero-point="8"/>
  <input name="x88" type="int8" shape="2 1 3 8" scale="0.028660119" zero-point="-7"/>
  <input name="x89" type="int8" shape="3 1" scale="0.026606705" zero-point="-40"/>
  <input name="x90" type="float32" shape="2 1 3 8"/>
  <input name="x91" type="float32" shape="8"/>
  <input name="x92" type="float32" shape="8"/>
  <input name="x93" type="float32" shape="8"/>
  <input name="x94" type="float32" shape="8"/>
  <input name="x95" type="float32" shape="8"/>
  <input name="x96" type="float32" shape="8"/>
  <input name="x97" type="float32" shape="8"/>
  <input name="x98" type="float32" shape="8"/>
  <input name="x99" type="float32" shape="8"/>
  <input name="x100" type="float32" shape="8"/>
  <input name="x101" type="float32" shape="2 1 3 8"/>
  <input name="x102" type="float32" shape="3 1"/>
  <input name="x103" type="float32" shape="2 1 3 8"/>
  <input name="x104" type="float32" shape="3 1"/>
  <input name="x105" type="float32" shape="2 1 3 8"/>
  <input name="x106" type="float32" shape="3 1"/>
  <parameter name="t165" type="float32" shape="1 1 8">0.485 0.847 0.262 -0.46 -0.141 0.52 -0.779 -0.891</parameter>
  <parameter name="t167" type="int8" shape="1 1 8" scale="0.010322127" zero-point="7">102 -91 55 -29 -83 -123 51 89</parameter>
  <parameter name="t169" type="uint8" shape="1 1 8" scale="0.007823995" zero-point="89">101 201 180 224 6 95 69 10</parameter>
  <parameter name="t171" type="int8" shape="1 1 8" scale="0.0072920686" zero-point="35">53 39 92 -101 12 65 82 -9</parameter>
  <parameter name="t173" type="float32" shape="8">-3 2 5 -7 1 -1 3 4</parameter>
  <parameter name="t175" type="float32" shape="8">-3 2 5 -7 1 -1 3 4</parameter>
  <constant name="t179" type="int32" shape="8">-3 2 5 -7 1 -1 3 4</constant>
  <constant name="t181" type="int32" shape="8">-3 2 5 -7 1 -1 3 4</constant>
  <node op="tflite.Add" inputs="x105 x106" outputs="y0" activation="relu6" power_of_two="0">
    <result name="y0" type="float32"/>
  </node>
  <node op="tflite.Sub" inputs="x103 x104" outputs="y1" activation="relu6" power_of_two="0">
    <result name="y1" type="float32"/>
  </node>
  <node op="tflite.Mul" inputs="x101 x102" outputs="y2" activation="relu6">
    <result name="y2" type="float32"/>
  </node>
  <node op="tflite.Div" inputs="x90 x100" outputs="y3" activation="none">
    <result name="y3" type="float32"/>
  </node>
  <node op="tflite.Max" inputs="x90 x99" outputs="y4">
    <result name="y4" type="float32"/>
  </node>
  <node op="tflite.Min" inputs="x90 x98" outputs="y5">
    <result name="y5" type="float32"/>
  </node>
  <node op="tflite.SquaredDifference" inputs="x90 x97" outputs="y6">
    <result name="y6" type="float32"/>
  </node>
  <node op="tflite.Equal" inputs="x90 x96" outputs="y7">
    <result name="y7" type="bool"/>
  </node>
  <node op="tflite.NotEqual" inputs="x90 x95" outputs="y8">
    <result name="y8" type="bool"/>
  </node>
  <node op="tflite.Less" inputs="x90 x94" outputs="y9">
    <result name="y9" type="bool"/>
  </node>
  <node op="tflite.LessOrEqual" inputs="x90 x93" outputs="y10">
    <result name="y10" type="bool"/>
  </node>
  <node op="tflite.Greater" inputs="x90 x92" outputs="y11">
    <result name="y11" type="bool"/>
  </node>
  <node op="tflite.GreaterOrEqual" inputs="x90 x91" outputs="y12">
    <result name="y12" type="bool"/>
  </node>
  <node op="tflite.Add" inputs="x88 x89" outputs="y13" activation="relu6" power_of_two="0">
    <result name="y13" type="int8" scale="0.07387467" zero-point="-40"/>
  </node>
  <node op="tflite.Sub" inputs="x86 x87" outputs="y14" activation="relu6" power_of_two="0">
    <result name="y14" type="int8" scale="0.0815575" zero-point="-8"/>
  </node>
  <node op="tflite.Mul" inputs="x84 x85" outputs="y15" activation="relu6">
    <result name="y15" type="int8" scale="0.0654314" zero-point="21"/>
  </node>
  <node op="tflite.Div" inputs="x73 x83" outputs="y16" activation="none">
    <result name="y16" type="int8" scale="0.0034786863" zero-point="15"/>
  </node>
  <node op="tflite.Max" inputs="x73 x82" outputs="y17">
    <result name="y17" type="int8" scale="0.042497054" zero-point="-32"/>
  </node>
  <node op="tflite.Min" inputs="x73 x81" outputs="y18">
    <result name="y18" type="int8" scale="0.042497054" zero-point="-32"/>
  </node>
  <node op="tflite.SquaredDifference" inputs="x73 x80" outputs="y19">
    <result name="y19" type="int8" scale="0.16160281" zero-point="-38"/>
  </node>
  <node op="tflite.Equal" inputs="x73 x79" outputs="y20">
    <result name="y20" type="bool"/>
  </node>
  <node op="tflite.NotEqual" inputs="x73 x78" outputs="y21">
    <result name="y21" type="bool"/>
  </node>
  <node op="tflite.Less" inputs="x73 x77" outputs="y22">
    <result name="y22" type="bool"/>
  </node>
  <node op="tflite.LessOrEqual" inputs="x73 x76" outputs="y23">
    <result name="y23" type="bool"/>
  </node>
  <node op="tflite.Greater" inputs="x73 x75" outputs="y24">
    <result name="y24" type="bool"/>
  </node>
  <node op="tflite.GreaterOrEqual" inputs="x73 x74" outputs="y25">
    <result name="y25" type="bool"/>
  </node>
  <node op="tflite.Add" inputs="x71 x72" outputs="y26" activation="relu6" power_of_two="0">
    <result name="y26" type="uint8" scale="0.06727334" zero-point="91"/>
  </node>
  <node op="tflite.Sub" inputs="x69 x70" outputs="y27" activation="relu6" power_of_two="0">
    <result name="y27" type="uint8" scale="0.06738071" zero-point="131"/>
  </node>
  <node op="tflite.Mul" inputs="x67 x68" outputs="y28" activation="relu6">
    <result name="y28" type="uint8" scale="0.06771603" zero-point="139"/>
  </node>
  <node op="tflite.Div" inputs="x57 x66" outputs="y29" activation="none">
    <result name="y29" type="uint8" scale="0.0035562208" zero-point="134"/>
  </node>
  <node op="tflite.Max" inputs="x57 x65" outputs="y30">
    <result name="y30" type="uint8" scale="0.027063178" zero-point="98"/>
  </node>
  <node op="tflite.Min" inputs="x57 x64" outputs="y31">
    <result name="y31" type="uint8" scale="0.027063178" zero-point="98"/>
  </node>
  <node op="tflite.Equal" inputs="x57 x63" outputs="y32">
    <result name="y32" type="bool"/>
  </node>
  <node op="tflite.NotEqual" inputs="x57 x62" outputs="y33">
    <result name="y33" type="bool"/>
  </node>
  <node op="tflite.Less" inputs="x57 x61" outputs="y34">
    <result name="y34" type="bool"/>
  </node>
  <node op="tflite.LessOrEqual" inputs="x57 x60" outputs="y35">
    <result name="y35" type="bool"/>
  </node>
  <node op="tflite.Greater" inputs="x57 x59" outputs="y36">
    <result name="y36" type="bool"/>
  </node>
  <node op="tflite.GreaterOrEqual" inputs="x57 x58" outputs="y37">
    <result name="y37" type="bool"/>
  </node>
  <node op="tflite.Add" inputs="x55 x56" outputs="y38" activation="none" power_of_two="1">
    <result name="y38" type="int16" scale="0.00024414062" zero-point="0"/>
  </node>
  <node op="tflite.Sub" inputs="x53 x54" outputs="y39" activation="none" power_of_two="1">
    <result name="y39" type="int16" scale="0.00024414062" zero-point="0"/>
  </node>
  <node op="tflite.Mul" inputs="x51 x52" outputs="y40" activation="relu6">
    <result name="y40" type="int16" scale="0.00017113256" zero-point="0"/>
  </node>
  <node op="tflite.Div" inputs="x46 x50" outputs="y41" activation="none">
    <result name="y41" type="int16" scale="1.5916214e-05" zero-point="0"/>
  </node>
  <node op="tflite.Max" inputs="x46 x49" outputs="y42">
    <result name="y42" type="int16" scale="0.00014567895" zero-point="0"/>
  </node>
  <node op="tflite.Min" inputs="x46 x48" outputs="y43">
    <result name="y43" type="int16" scale="0.00014567895" zero-point="0"/>
  </node>
  <node op="tflite.SquaredDifference" inputs="x46 x47" outputs="y44">
    <result name="y44" type="int16" scale="0.00071437674" zero-point="0"/>
  </node>
  <node op="tflite.Add" inputs="x44 x45" outputs="y45" activation="relu6" power_of_two="0">
    <result name="y45" type="int32"/>
  </node>
  <node op="tflite.Sub" inputs="x42 x43" outputs="y46" activation="relu6" power_of_two="0">
    <result name="y46" type="int32"/>
  </node>
  <node op="tflite.Mul" inputs="x40 x41" outputs="y47" activation="relu6">
    <result name="y47" type="int32"/>
  </node>
  <node op="tflite.Div" inputs="x29 x39" outputs="y48" activation="none">
    <result name="y48" type="int32"/>
  </node>
  <node op="tflite.Max" inputs="x29 x38" outputs="y49">
    <result name="y49" type="int32"/>
  </node>
  <node op="tflite.Min" inputs="x29 x37" outputs="y50">
    <result name="y50" type="int32"/>
  </node>
  <node op="tflite.SquaredDifference" inputs="x29 x36" outputs="y51">
    <result name="y51" type="int32"/>
  </node>
  <node op="tflite.Equal" inputs="x29 x35" outputs="y52">
    <result name="y52" type="bool"/>
  </node>
  <node op="tflite.NotEqual" inputs="x29 x34" outputs="y53">
    <result name="y53" type="bool"/>
  </node>
  <node op="tflite.Less" inputs="x29 x33" outputs="y54">
    <result name="y54" type="bool"/>
  </node>
  <node op="tflite.LessOrEqual" inputs="x29 x32" outputs="y55">
    <result name="y55" type="bool"/>
  </node>
  <node op="tflite.Greater" inputs="x29 x31" outputs="y56">
    <result name="y56" type="bool"/>
  </node>
  <node op="tflite.GreaterOrEqual" inputs="x29 x30" outputs="y57">
    <result name="y57" type="bool"/>
  </node>
  <node op="tflite.PRelu" inputs="x28 t165" outputs="y58">
    <result name="y58" type="float32"/>
  </node>
  <node op="tflite.PRelu" inputs="x27 t167" outputs="y59">
    <result name="y59" type="int8" scale="0.026912633" zero-point="30"/>
  </node>
  <node op="tflite.PRelu" inputs="x26 t169" outputs="y60">
    <result name="y60" type="uint8" scale="0.028946133" zero-point="139"/>
  </node>
  <node op="tflite.PRelu" inputs="x25 t171" outputs="y61">
    <result name="y61" type="int16" scale="0.00010970255" zero-point="0"/>
  </node>
  <node op="tflite.FloorDiv" inputs="x20 t173" outputs="y62">
    <result name="y62" type="float32"/>
  </node>
  <node op="tflite.Mod" inputs="x20 t175" outputs="y63">
    <result name="y63" type="float32"/>
  </node>
  <node op="tflite.Pow" inputs="x23 x24" outputs="y64">
    <result name="y64" type="float32"/>
  </node>
  <node op="tflite.Sum" inputs="x20 x21 x22" outputs="y65">
    <result name="y65" type="float32"/>
  </node>
  <node op="tflite.FloorDiv" inputs="x15 t179" outputs="y66">
    <result name="y66" type="int32"/>
  </node>
  <node op="tflite.Mod" inputs="x15 t181" outputs="y67">
    <result name="y67" type="int32"/>
  </node>
  <node op="tflite.Pow" inputs="x18 x19" outputs="y68">
    <result name="y68" type="int32"/>
  </node>
  <node op="tflite.Sum" inputs="x15 x16 x17" outputs="y69">
    <result name="y69" type="int32"/>
  </node>
  <node op="tflite.Sum" inputs="x12 x13 x14" outputs="y70">
    <result name="y70" type="int8" scale="0.053385984" zero-point="-17"/>
  </node>
  <node op="tflite.Atan2" inputs="x1 x11" outputs="y71">
    <result name="y71" type="float32"/>
  </node>
  <node op="tflite.BitwiseXor" inputs="x8 x10" outputs="y72">
    <result name="y72" type="int32"/>
  </node>
  <node op="tflite.RightShift" inputs="x8 x9" outputs="y73">
    <result name="y73" type="int32"/>
  </node>
  <node op="tflite.And" inputs="x5 x7" outputs="y74">
    <result name="y74" type="bool"/>
  </node>
  <node op="tflite.Or" inputs="x5 x6" outputs="y75">
    <result name="y75" type="bool"/>
  </node>
  <node op="tflite.Select" inputs="x3 x1 x4" outputs="y76">
    <result name="y76" type="float32"/>
  </node>
  <node op="tflite.Where" inputs="x0 x1 x2" outputs="y77">
    <result name="y77" type="float32"/>
  </node>
  <output name="y0"/>
  <output name="y1"/>
  <output name="y2"/>
  <output name="y3"/>
  <output name="y4"/>
  <output name="y5"/>
  <output name="y6"/>
  <output name="y7"/>
  <output name="y8"/>
  <output name="y9"/>
  <output name="y10"/>
  <output name="y11"/>
  <output name="y12"/>
  <output name="y13" scale="0.07387467" zero-point="-40"/>
  <output name="y14" scale="0.0815575" zero-point="-8"/>
  <output name="y15" scale="0.0654314" zero-point="21"/>
  <output name="y16" scale="0.0034786863" zero-point="15"/>
  <output name="y17" scale="0.042497054" zero-point="-32"/>
  <output name="y18" scale="0.042497054" zero-point="-32"/>
  <output name="y19" scale="0.16160281" zero-point="-38"/>
  <output name="y20"/>
  <output name="y21"/>
  <output name="y22"/>
  <output name="y23"/>
  <output name="y24"/>
  <output name="y25"/>
  <output name="y26" scale="0.06727334" zero-point="91"/>
  <output name="y27" scale="0.06738071" zero-point="131"/>
  <output name="y28" scale="0.06771603" zero-point="139"/>
  <output name="y29" scale="0.0035562208" zero-point="134"/>
  <output name="y30" scale="0.027063178" zero-point="98"/>
  <output name="y31" scale="0.027063178" zero-point="98"/>
  <output name="y32"/>
  <output name="y33"/>
  <output name="y34"/>
  <output name="y35"/>
  <output name="y36"/>
  <output name="y37"/>
  <output name="y38" scale="0.00024414062" zero-point="0"/>
  <output name="y39" scale="0.00024414062" zero-point="0"/>
  <output name="y40" scale="0.00017113256" zero-point="0"/>
  <output name="y41" scale="1.5916214e-05" zero-point="0"/>
  <output name="y42" scale="0.00014567895" zero-point="0"/>
  <output name="y43" scale="0.00014567895" zero-point="0"/>
  <output name="y44" scale="0.00071437674" zero-point="0"/>
  <output name="y45"/>
  <output name="y46"/>
  <output name="y47"/>
  <output name="y48"/>
  <output name="y49"/>
  <output name="y50"/>
  <output name="y51"/>
  <output name="y52"/>
  <output name="y53"/>
  <output name="y54"/>
  <output name="y55"/>
  <output name="y56"/>
  <output name="y57"/>
  <output name="y58"/>
  <output name="y59" scale="0.026912633" zero-point="30"/>
  <output name="y60" scale="0.028946133" zero-point="139"/>
  <output name="y61" scale="0.00010970255" zero-point="0"/>
  <output name="y62"/>
  <output name="y63"/>
  <output name="y64"/>
  <output name="y65"/>
  <output name="y66"/>
  <output name="y67"/>
  <output name="y68"/>
  <output name="y69"/>
  <output name="y70" scale="0.053385984" zero-point="-17"/>
  <output name="y71"/>
  <output name="y72"/>
  <output name="y73"/>
  <output name="y74"/>
  <output name="y75"/>
  <output name="y76"/>
  <output name="y77"/>
  <!-- input x0 [8]: 0 1 0 1 1 1 0 0 -->
  <!-- input x1 [2 1 3 8]: 1.565 -0.315 1.863 2.943 0.694 -3.087 -2.494 1.602 3.849 0.701 -0.114 3.56 -1.106 1.45 0.3 -0.122 3.02 0.651 -3.892 1.755 -0.067 -0.59 -0.78 1.18 1.427 -3.641 1.192 1.547 -3.161 -1.815 3.024 -2.648 1.701 0.521 3.988 -2.139 -2.705 -2.754 0.913 3.977 -0.337 0.497 -0.806 3.971 -0.365 -3.294 -2.62 0.648 -->
  <!-- input x2 [3 1]: 0.885 1.493 -0.662 -->
  <!-- input x3 [2]: 0 0 -->
  <!-- input x4 [2 1 3 8]: 0.022 -2.627 -0.732 0.575 1.929 3.892 -0.609 -0.389 0.822 1.134 1.502 -0.417 1.872 -2.914 1.881 -2.648 -2.489 -2.259 -2.172 2.439 3.385 -1.582 2.988 -2.096 1.226 1.826 -2.86 3.418 0.439 1.336 0.312 0.342 3.408 1.655 1.179 1.566 3.954 -1.188 0.33 -0.416 1.155 -2.308 -3.391 -3.476 -3.003 -3.519 3.469 -3.247 -->
  <!-- input x5 [2 1 3 8]: 0 0 1 1 1 1 1 0 0 0 1 1 0 1 1 1 0 0 1 0 0 1 0 0 0 1 1 0 0 1 1 1 0 1 0 1 0 0 0 1 0 0 1 1 1 1 0 0 -->
  <!-- input x6 [8]: 0 0 0 1 0 0 0 0 -->
  <!-- input x7 [8]: 0 1 0 0 1 1 1 1 -->
  <!-- input x8 [2 1 3 8]: 1732022296 1370307616 1299851186 1119401377 1345791056 1397245524 99055341 2135966804 -1107345958 1320121590 342915413 -942962810 831119442 -801905893 727220619 1703678434 -834524155 -597231870 344663811 1532352418 1886262736 1423297092 2000424162 1784433917 1517598448 -1055240666 -1235241354 1195572876 1444985727 -1820121474 238514078 134326979 -1304585655 640483799 784104919 1156618433 -1880627157 -1545785583 1262309611 -275155537 1129814271 339025806 1697737720 987827670 -1182639707 -1716675486 -1271563020 -213830198 -->
  <!-- input x9 [2 1 3 8]: 25 2 18 19 30 -2 13 25 24 23 13 30 8 33 22 14 40 26 8 22 7 31 4 24 14 29 16 1 2 23 4 40 39 2 31 30 29 38 15 6 30 6 31 30 10 0 33 -2 -->
  <!-- input x10 [2 1 3 8]: 412672877 1057988565 2018558905 -1434802839 2032257706 -537882923 2100890265 -2056841022 -1350188613 1467707 897316701 -1358819725 -795069785 720111268 543690648 930297127 339095937 19421608 640962351 24743741 -1546778013 -1500366894 -430858911 847278454 700201475 1002382532 1747295616 -1088082325 2070213417 -1054285523 1204989635 935949097 609878986 -1047569079 928559653 -1906100343 553459015 -1348555119 931708700 905207419 -1052297823 1168609563 979072872 -1800277606 1734885256 745252122 -1771308186 -2010120072 -->
  <!-- input x11 [2 1 3 8]: 1.815 -3.308 0.101 -1.392 0.203 2.444 -3.143 0.585 -0.625 -3.452 2.113 -0.911 0.852 2.964 1.235 1.769 2.594 2.253 0.13 3.019 2.595 1.818 -2.908 -1.198 0.811 -3.297 3.788 2.107 2.69 -0.385 -0.711 1.478 -2.375 -3.984 0.169 -0.369 -3.597 3.729 -1.802 2.233 -0.844 -0.518 -0.713 2.151 -2.528 2.883 2.066 1.232 -->
  <!-- input x12 [2 1 3 8]: -68 49 54 36 93 -31 71 -73 -118 48 77 58 21 -16 -2 123 -39 71 69 -56 0 62 6 -123 126 26 4 -81 -25 -5 -95 112 62 -122 50 106 -77 -95 -34 -37 -82 -25 -66 -40 -77 -34 -87 -47 -->
  <!-- input x13 [2 1 3 8]: -6 -75 3 -121 -110 20 -78 73 106 80 -65 -22 63 91 -9 41 37 108 13 -128 16 -1 -4 70 101 -27 -33 24 39 27 4 -105 16 5 11 -107 104 -113 87 -115 -49 -33 -87 100 101 -20 -111 -63 -->
  <!-- input x14 [2 1 3 8]: -48 64 -29 -117 -73 78 85 23 -96 -26 -49 106 53 114 -64 32 33 -6 118 56 48 18 51 33 -98 46 64 79 5 93 -122 41 -16 -85 106 47 -110 -120 -43 85 -34 9 82 112 -9 1 -81 46 -->
  <!-- input x15 [2 1 3 8]: 4 -15 17 12 -10 -17 11 -14 16 7 1 -1 -7 -19 8 0 -17 -4 -17 8 -6 -9 2 -12 -12 13 -12 -4 -7 -7 14 -14 7 -19 20 -4 -5 15 -7 11 10 -18 16 -8 -3 -13 -18 8 -->
  <!-- input x16 [2 1 3 8]: 3 17 -14 8 -1 -17 3 -14 -18 -2 -10 -5 -11 -18 17 -15 9 7 -11 -17 -14 8 -12 -14 10 -18 9 -5 10 -14 2 20 -3 -4 9 4 5 16 18 9 9 0 3 -20 -13 -20 -20 -5 -->
  <!-- input x17 [2 1 3 8]: 14 -12 -7 -15 13 -1 -2 19 -12 -7 -8 11 -15 20 13 -5 11 10 -8 -6 10 -13 15 18 -9 -1 18 -6 -14 -1 4 0 -17 -8 1 -19 -18 18 -5 2 -10 -18 4 11 -13 -14 4 -7 -->
  <!-- input x18 [2 1 3 8]: 1 3 1 3 1 1 2 2 4 1 2 1 1 1 3 1 3 4 1 3 4 2 4 3 3 4 1 1 3 4 3 2 4 4 2 1 1 3 4 2 3 3 4 2 4 4 2 3 -->
  <!-- input x19 [8]: 2 1 1 1 3 3 4 3 -->
  <!-- input x20 [2 1 3 8]: 18.189 5.376 2.214 -4.455 -5.553 5.285 -5.131 -0.192 11.999 -17.919 -10.51 10.308 -13.934 -19.081 -4.137 2.357 -1.759 8.361 -8.5 0.156 -18.233 -17.509 15.207 -19.431 -7.846 15.286 4.103 -12.02 -14.697 8.986 16.444 -14.788 -11.029 -15.337 7.369 -16.168 -7.361 -7.37 0.267 19.68 -2.849 -4.318 12.976 -17.096 17.184 5.886 4.628 -2.185 -->
  <!-- input x21 [2 1 3 8]: -11.289 -13.7 2.144 14.626 7.344 -10.716 17.451 -3.035 -8.623 8.525 7.028 19.88 -5.149 13.989 13.375 -17.89 19.45 -8.889 15.633 3.456 -2.813 -9.116 7.974 -13.098 -17.113 3.014 -4.355 -17.086 -0.243 -2.671 -0.963 -2.358 -17.947 6.602 3.133 5.966 16.233 -15.456 0.668 -4.833 12.454 -3.278 7.152 -16.819 4.891 15.116 6.329 17.229 -->
  <!-- input x22 [2 1 3 8]: 0.108 5.311 1.511 5.226 15.849 7.033 -17.177 -18.804 12.954 -16.153 -17.493 15.827 -18.657 9.232 3.627 18.253 -6.616 -19.054 -2.982 -3.717 5.304 -7.706 2.094 -9.677 7.285 12.442 -18.511 3.409 8.353 -3.743 -16.381 3.899 -12.478 -16.69 -16.618 -0.657 -5.43 17.856 -14.433 15.96 -2.971 14.098 -12.043 15.16 -15.815 -10.821 4.217 2.168 -->
  <!-- input x23 [2 1 3 8]: 1.444 1.868 0.817 3.537 0.14 3.822 3.102 3.792 1.463 1.485 3.216 2.965 1.58 1.519 2.411 3.218 1.834 2.269 2.938 1.245 2.161 3.89 1.371 2.142 0.52 2.151 2.541 2.75 3.673 1.016 2.664 2.59 3.329 2.323 3.779 3.752 2.82 1.751 2.697 0.532 2.917 3.231 1.222 2.827 2.027 2.803 1.282 0.166 -->
  <!-- input x24 [8]: 1.518 3.476 0.853 3.658 0.524 3.594 3.862 0.842 -->
  <!-- input x25 [2 1 3 8]: 19845 30295 24363 17964 -6894 9173 21488 13445 22627 234 31601 25914 -26781 1625 -11264 -3494 21877 -22180 31995 6957 29666 -24230 26814 13150 16281 -24165 596 21311 27521 -24848 25435 -29242 26194 -32272 3130 14064 22689 23740 -2170 -26425 16350 4177 -15143 -30556 14693 581 -26920 7734 -->
  <!-- input x26 [2 1 3 8]: 231 167 94 43 39 215 174 160 122 106 24 85 69 124 62 148 58 71 115 136 18 122 11 198 96 250 238 61 155 48 196 87 46 226 73 211 182 191 211 76 231 46 6 61 91 233 104 238 -->
  <!-- input x27 [2 1 3 8]: -64 -120 28 77 -1 -58 -104 116 -49 119 -115 -59 54 40 51 -83 -120 124 28 -110 3 -73 -75 79 -88 56 -11 103 -48 36 11 110 -112 116 101 -50 16 60 85 -123 120 -117 -117 116 89 -32 -81 -104 -->
  <!-- input x28 [2 1 3 8]: 0.321 -3.155 0.665 0.728 -3.664 -3.633 2.15 1.82 0.047 -0.822 1.329 0.016 3.948 -3.095 -3.073 -1.414 -2.846 3.866 2.151 -3.938 -0.685 1.188 -3.225 0.06 3.854 -0.936 -2.402 -3.783 -0.795 -3.916 1.679 2.374 0.799 -3.625 -3.028 2.984 0.675 -2.985 0.075 3.129 -3.539 -2.056 3.958 1.463 -3.688 -0.564 -2.649 -2.367 -->
  <!-- input x29 [2 1 3 8]: 3 -1 3 -3 -4 -3 -1 -2 3 2 4 -4 0 0 1 -2 -1 -1 -4 3 2 1 -1 0 2 -3 0 0 -4 -2 -2 2 -4 2 -1 2 -4 3 4 -4 -3 -4 -2 3 3 -4 -3 -2 -->
  <!-- input x30 [8]: 1 3 3 1 -4 -1 -2 -3 -->
  <!-- input x31 [8]: -1 4 4 -2 4 -4 1 -4 -->
  <!-- input x32 [8]: 0 -1 0 3 2 -2 3 1 -->
  <!-- input x33 [8]: 1 -4 4 2 4 -3 4 -4 -->
  <!-- input x34 [8]: -3 -4 0 4 1 -1 -3 -3 -->
  <!-- input x35 [8]: -3 -4 4 -4 -3 1 -1 4 -->
  <!-- input x36 [8]: -3 -1 -4 4 1 0 3 -2 -->
  <!-- input x37 [8]: 0 0 3 -2 -1 3 0 -3 -->
  <!-- input x38 [8]: -2 1 4 4 4 -3 0 0 -->
  <!-- input x39 [8]: 1 4 3 4 3 1 2 3 -->
  <!-- input x40 [2 1 3 8]: -4 -1 -1 -1 1 -4 1 -4 -1 4 -3 -1 -1 2 -4 0 -3 -1 1 -2 3 1 -3 -4 0 3 -4 -3 0 -3 2 1 4 4 0 -1 2 2 1 2 2 2 1 3 -4 1 -4 1 -->
  <!-- input x41 [3 1]: 0 -2 -3 -->
  <!-- input x42 [2 1 3 8]: -2 4 4 -4 -1 -4 0 3 -2 -3 0 0 4 3 -1 1 -3 -3 3 2 -1 -1 -2 0 4 0 3 -3 2 -2 0 2 2 4 1 3 1 -2 1 2 4 -1 -2 1 2 -1 1 3 -->
  <!-- input x43 [3 1]: 3 3 1 -->
  <!-- input x44 [2 1 3 8]: 2 4 -1 0 2 -2 4 -1 0 -3 -4 -1 3 0 -2 -2 4 3 3 2 0 2 2 4 -4 1 3 3 -3 0 -2 1 2 2 -1 3 -2 -4 4 0 3 -3 4 -1 -1 1 4 2 -->
  <!-- input x45 [3 1]: 3 1 -2 -->
  <!-- input x46 [2 1 3 8]: 13293 -27697 828 -402 -27429 29900 19058 21787 27019 -24664 20494 6609 7487 -27999 31007 16163 9278 -18975 11066 -13559 3625 -30997 -28659 10228 -31226 -28366 -19302 -18325 -10459 -13712 2534 26570 -29414 -30236 5795 24357 27487 31524 -19478 24974 -1966 4218 -16013 837 -18753 23900 21797 406 -->
  <!-- input x47 [8]: 23059 24008 13844 12206 15984 -24431 -30550 9310 -->
  <!-- input x48 [8]: 2826 7988 -24766 3043 21859 -12525 -17940 20567 -->
  <!-- input x49 [8]: 24117 -8219 -4833 -15087 845 -17834 14213 -15058 -->
  <!-- input x50 [8]: 17072 18481 5114 4720 13085 28959 24383 5813 -->
  <!-- input x51 [2 1 3 8]: -18738 15070 17014 32708 -9184 2562 -835 -3939 11873 4903 -32396 23456 22548 -16020 -9357 29 28662 -16062 -12866 -32067 11567 -8122 16616 19410 12927 12421 -8769 -23601 -20446 5424 7505 -4594 2873 -28393 -6339 7115 -13266 2947 -4537 20828 28286 20250 -20310 -14869 -16867 9524 -21708 30470 -->
  <!-- input x52 [3 1]: 26842 25558 9714 -->
  <!-- input x53 [2 1 3 8]: -25310 -8902 10782 5817 -23798 -4961 22945 28523 4235 -51 -842 -32596 -5034 16085 32266 -7841 -5663 2319 7458 -9619 11018 -14747 -19574 -27603 -30646 -11647 -27895 12655 18827 -7385 -29776 -32659 18557 -23380 -10787 -18384 -26695 31381 -19491 11306 -30048 -1163 1708 -20913 28039 -20834 4307 -23329 -->
  <!-- input x54 [2 1 3 8]: 583 -5416 -32003 -127 15907 -6834 -22410 19486 29822 -14071 -10084 10765 -6117 -6953 -16965 -15599 -18962 23703 28505 10308 -16696 -22800 11160 2489 -27866 15970 1063 -27010 -7904 -18165 -13931 -20686 -29511 20082 -2996 23586 15568 25506 22418 25640 -31763 -25576 13964 12002 32669 16705 -8044 -23497 -->
  <!-- input x55 [2 1 3 8]: -20223 -16854 -22705 -30367 13752 -4704 -7513 -17065 5475 -10475 11645 13154 -4797 -13378 -25035 26778 8197 1360 16383 -9061 3332 -32342 -17647 16184 28764 1807 -18769 25102 1520 19633 14711 6699 -30920 25384 -24644 14075 28519 -14678 10662 12774 13027 10454 -27246 -17716 1683 20754 -12726 8870 -->
  <!-- input x56 [2 1 3 8]: -14212 6509 -7843 -17154 -13120 4255 -31645 -8653 13713 -27309 30075 23068 23133 -3194 31302 19068 9777 7699 2542 -15099 5941 22109 7308 -19189 32214 -10725 12712 28616 13171 13302 -25599 20715 -18987 16080 -26897 3327 -2200 -7582 28667 7447 -5076 14217 26955 23415 2063 12206 18184 12480 -->
  <!-- input x57 [2 1 3 8]: 116 52 109 8 151 172 177 61 248 85 65 25 251 100 0 76 246 148 254 126 3 134 131 143 164 153 230 207 90 179 25 93 244 113 197 140 238 253 139 202 129 56 97 156 90 54 156 242 -->
  <!-- input x58 [8]: 215 5 85 236 10 233 225 2 -->
  <!-- input x59 [8]: 25 54 165 175 164 12 162 174 -->
  <!-- input x60 [8]: 159 125 69 111 60 210 138 32 -->
  <!-- input x61 [8]: 47 142 214 54 166 226 109 218 -->
  <!-- input x62 [8]: 170 93 35 119 185 254 136 20 -->
  <!-- input x63 [8]: 94 58 243 122 38 203 240 156 -->
  <!-- input x64 [8]: 229 242 195 232 229 117 180 233 -->
  <!-- input x65 [8]: 76 41 86 63 178 115 176 23 -->
  <!-- input x66 [8]: 142 186 123 190 218 122 167 248 -->
  <!-- input x67 [2 1 3 8]: 54 91 163 207 246 109 13 49 66 106 231 161 43 80 83 101 137 87 95 244 10 87 175 67 150 211 178 170 210 203 238 98 46 71 118 213 43 183 155 140 220 118 167 144 243 1 51 51 -->
  <!-- input x68 [3 1]: 175 151 195 -->
  <!-- input x69 [2 1 3 8]: 230 51 117 35 140 156 187 51 103 28 111 165 132 121 36 35 7 56 235 101 96 96 65 244 80 122 250 39 160 144 30 228 3 182 248 25 87 152 131 166 122 53 77 168 71 234 154 141 -->
  <!-- input x70 [3 1]: 58 215 5 -->
  <!-- input x71 [2 1 3 8]: 65 193 55 75 126 231 193 94 43 219 158 176 122 204 170 175 169 254 35 165 13 228 24 89 153 166 223 123 188 186 1 155 203 0 85 233 112 110 43 23 180 205 189 166 36 177 243 16 -->
  <!-- input x72 [3 1]: 24 84 199 -->
  <!-- input x73 [2 1 3 8]: -1 -36 -63 2 67 -70 58 43 92 -48 114 125 -54 117 74 -60 94 -124 41 -43 70 113 41 -90 -16 -85 -91 62 -61 -55 -13 -60 75 -107 14 36 -52 -114 10 39 -34 80 -118 18 -119 69 -105 93 -->
  <!-- input x74 [8]: -2 21 100 -60 110 -61 -119 10 -->
  <!-- input x75 [8]: 55 76 115 64 -32 -88 -27 105 -->
  <!-- input x76 [8]: -63 105 -120 -124 109 19 -57 19 -->
  <!-- input x77 [8]: 8 5 -98 -76 92 -123 -10 93 -->
  <!-- input x78 [8]: -110 -126 85 -33 115 -1 118 -126 -->
  <!-- input x79 [8]: -53 71 -68 7 125 31 45 -116 -->
  <!-- input x80 [8]: -71 -125 96 -79 -111 80 25 52 -->
  <!-- input x81 [8]: -43 -118 -19 89 -126 -3 23 -76 -->
  <!-- input x82 [8]: 115 15 -63 -60 124 -22 -48 20 -->
  <!-- input x83 [8]: 96 70 -19 41 121 40 43 82 -->
  <!-- input x84 [2 1 3 8]: -55 47 -22 -53 -117 110 -8 3 88 -19 0 -80 121 3 -47 120 -36 0 107 -19 -88 119 62 -94 -61 31 110 46 105 -64 104 -43 -48 -36 -78 103 114 65 81 116 -79 8 55 42 121 -9 26 87 -->
  <!-- input x85 [3 1]: 57 -35 -96 -->
  <!-- input x86 [2 1 3 8]: -54 -46 -115 98 49 -117 -78 25 -75 41 82 -111 5 -93 101 69 -69 -45 -123 -122 84 -72 8 -73 -96 36 -13 41 -116 0 -43 -1 -79 -60 -115 -66 -62 -114 113 10 -16 3 32 -59 -4 107 44 34 -->
  <!-- input x87 [3 1]: -65 -123 48 -->
  <!-- input x88 [2 1 3 8]: -119 -14 -104 4 -15 82 69 -77 -85 -26 78 -109 72 109 65 -85 -6 -29 -98 76 -24 38 119 88 97 30 -6 104 116 -91 -75 -52 118 -72 -30 -55 91 -29 113 -94 103 123 46 -28 99 -61 -77 35 -->
  <!-- input x89 [3 1]: 27 -46 47 -->
  <!-- input x90 [2 1 3 8]: -3.418 -3.527 2.493 2.876 -3.961 -1.796 -3.855 -1.178 -3.991 -2.309 -2.789 3.111 2.875 1.996 3.104 2.564 1.768 0.697 3.181 0.894 0.734 -3.569 3.341 -1.026 2.805 -0.644 -3.072 3.645 -3.814 3.877 1.892 2.239 0.581 3.855 1.671 1.658 -3.599 -2.864 1.123 0.662 0.856 -3.712 3.548 0.073 2.95 -0.51 0.158 1.371 -->
  <!-- input x91 [8]: 3.07 0.869 -3.45 1.607 -0.144 1.763 -3.821 3.578 -->
  <!-- input x92 [8]: -1.75 -1.738 -2.052 -1.923 1.31 0.435 3.045 0.486 -->
  <!-- input x93 [8]: 0.186 -1.302 -2.192 2.806 1.189 -3.713 -1.669 1.357 -->
  <!-- input x94 [8]: 3.284 -3.717 0.35 -1.561 3.101 0.485 -2.876 2.646 -->
  <!-- input x95 [8]: -1.661 -1.999 1.421 0.093 2.672 2.959 0.982 3.985 -->
  <!-- input x96 [8]: -1.303 -1.129 -1.7 -2.86 1.372 -3.186 1.825 -1.735 -->
  <!-- input x97 [8]: -3.115 1.517 -3.224 -2.941 1.802 2.876 -0.374 -3.317 -->
  <!-- input x98 [8]: -3.094 1.906 -0.551 0.739 -0.987 -1.189 1.547 1.157 -->
  <!-- input x99 [8]: -1.574 0.373 1.995 3.418 1.278 -0.349 3.05 2.998 -->
  <!-- input x100 [8]: 2.775 0.674 1.538 0.951 2.292 2.477 3.2 1.284 -->
  <!-- input x101 [2 1 3 8]: 0.093 -2.548 -1.572 -2.795 -2.43 -0.932 0.975 -2.392 0.118 -2.877 3.804 1.713 0.005 0.449 -3.281 2.542 0.012 2.351 3.36 -2.841 -2.162 -3.713 1.473 3.816 2.503 2.104 1.942 -0.327 1.066 -2.395 0.887 -1.177 3.707 -3.313 -1.397 -2.197 -1.18 -0.487 -1.807 -3.511 3.904 -2.714 3.807 -3.346 -2.702 1.983 -1.257 -2.595 -->
  <!-- input x102 [3 1]: 0.974 -1.749 -2.315 -->
  <!-- input x103 [2 1 3 8]: -2.432 -2.468 0.223 -0.824 1.35 2.913 -1.274 1.491 -0.09 -1.156 2.255 3.983 -2.275 -0.057 -3.824 -3.301 -1.492 -1.3 -2.429 -3.058 -0.108 3.054 1.136 -1.303 2.526 1.911 2.808 -3.616 0.707 -0.326 -0.023 2.97 2.628 -1.088 -0.24 -1.952 -2.763 -3.469 2.001 -3.027 3.534 -2.796 0.464 0.199 3.141 -1.837 0.457 -3.711 -->
  <!-- input x104 [3 1]: 2.102 2.808 -2.092 -->
  <!-- input x105 [2 1 3 8]: -0.774 -2.594 2.658 3.912 -1.371 2.16 -0.168 3.815 -0.318 0.763 2.104 2.602 -1.039 1.186 0.178 -1.969 -1.802 1.042 2.994 3.82 -3.968 -0.987 1.589 -1.903 3.716 0.593 0.559 -2.211 0.975 -0.063 1.041 2.77 -2.225 -0.012 0.978 1.927 -2.004 3.654 -2.693 3.467 -0.982 3.974 -3.445 3.557 -2.418 2.471 1.59 -1.879 -->
  <!-- input x106 [3 1]: -1.717 -1.472 -1.739 -->
  <!-- output y0 [2 1 3 8]: 0 0 0.941 2.195 0 0.443 0 2.098 0 0 0.632 1.13 0 0 0 0 0 0 1.255 2.081 0 0 0 0 1.999 0 0 0 0 0 0 1.053 0 0 0 0.455 0 2.182 0 1.995 0 2.235 0 1.818 0 0.732 0 0 -->
  <!-- output y1 [2 1 3 8]: 0 0 0 0 0 0.811 0 0 0 0 0 1.175 0 0 0 0 0.6 0.792 0 0 1.984 5.146 3.228 0.789 0.424 0 0.706 0 0 0 0 0.868 0 0 0 0 0 0 0 0 5.626 0 2.556 2.291 5.233 0.255 2.549 0 -->
  <!-- output y2 [2 1 3 8]: 0.090582 0 0 0 0 0 0.94965 0 0 5.0319 0 0 0 0 5.7385 0 0 0 0 6 5.005 6 0 0 2.4379 2.0493 1.8915 0 1.0383 0 0.86394 0 0 5.7944 2.4434 3.8426 2.0638 0.85176 3.1604 6 0 6 0 6 6 0 2.91 6 -->
  <!-- output y3 [2 1 3 8]: -1.2317 -5.2329 1.6209 3.0242 -1.7282 -0.72507 -1.2047 -0.91745 -1.4382 -3.4258 -1.8134 3.2713 1.2544 0.80581 0.97 1.9969 0.63712 1.0341 2.0683 0.94006 0.32024 -1.4409 1.0441 -0.79907 1.0108 -0.95549 -1.9974 3.8328 -1.664 1.5652 0.59125 1.7438 0.20937 5.7196 1.0865 1.7434 -1.5702 -1.1562 0.35094 0.51558 0.30847 -5.5074 2.3069 0.076761 1.2871 -0.20589 0.049375 1.0678 -->
  <!-- output y4 [2 1 3 8]: -1.574 0.373 2.493 3.418 1.278 -0.349 3.05 2.998 -1.574 0.373 1.995 3.418 2.875 1.996 3.104 2.998 1.768 0.697 3.181 3.418 1.278 -0.349 3.341 2.998 2.805 0.373 1.995 3.645 1.278 3.877 3.05 2.998 0.581 3.855 1.995 3.418 1.278 -0.349 3.05 2.998 0.856 0.373 3.548 3.418 2.95 -0.349 3.05 2.998 -->
  <!-- output y5 [2 1 3 8]: -3.418 -3.527 -0.551 0.739 -3.961 -1.796 -3.855 -1.178 -3.991 -2.309 -2.789 0.739 -0.987 -1.189 1.547 1.157 -3.094 0.697 -0.551 0.739 -0.987 -3.569 1.547 -1.026 -3.094 -0.644 -3.072 0.739 -3.814 -1.189 1.547 1.157 -3.094 1.906 -0.551 0.739 -3.599 -2.864 1.123 0.662 -3.094 -3.712 -0.551 0.073 -0.987 -1.189 0.158 1.157 -->
  <!-- output y6 [2 1 3 8]: 0.091809 25.442 32.684 33.837 33.212 21.828 12.117 4.5753 0.76738 14.638 0.18922 36.627 1.1513 0.7744 12.096 34.586 23.844 0.6724 41.024 14.707 1.1406 41.538 13.801 5.2487 35.046 4.6699 0.023104 43.375 31.539 1.002 5.1348 30.869 13.66 5.4662 23.961 21.151 29.171 32.948 2.241 15.832 15.769 27.342 45.86 9.0842 1.3179 11.465 0.28302 21.977 -->
  <!-- output y7 [2 1 3 8]: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y8 [2 1 3 8]: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 -->
  <!-- output y9 [2 1 3 8]: 1 0 0 0 1 1 1 1 1 0 1 0 1 0 0 1 1 0 0 0 1 1 0 1 1 0 1 0 1 0 0 1 1 0 0 0 1 1 0 1 1 0 0 0 1 1 0 1 -->
  <!-- output y10 [2 1 3 8]: 1 1 0 0 1 0 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 0 0 1 0 0 1 0 1 0 0 0 0 0 0 1 1 0 0 1 0 1 0 1 0 0 0 0 -->
  <!-- output y11 [2 1 3 8]: 0 0 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 1 0 1 1 0 1 0 1 0 1 1 1 1 1 0 0 0 1 1 0 1 1 1 0 0 1 -->
  <!-- output y12 [2 1 3 8]: 0 0 1 1 0 0 0 0 0 0 1 1 1 1 1 0 0 0 1 0 1 0 1 0 0 0 1 1 0 1 1 0 0 1 1 1 0 0 1 0 0 0 1 0 1 0 1 0 -->
  <!-- output y13 [2 1 3 8]: -40 -19 -40 -12 -19 19 14 -40 -40 -40 -9 -40 -12 3 -14 -40 -8 -17 -40 24 -15 9 40 28 24 -2 -15 27 32 -40 -40 -33 6 -40 -40 -40 -4 -40 4 -40 34 41 12 -17 32 -30 -36 8 -->
  <!-- output y14 [2 1 3 8]: -8 -5 -8 45 28 -8 -8 20 1 42 56 -8 29 -5 62 51 -8 -8 -8 -8 8 -8 -8 -8 -8 23 6 25 -8 11 -4 11 0 6 -8 4 6 -8 66 31 -8 -8 -8 -8 -8 16 -6 -8 -->
  <!-- output y15 [2 1 3 8]: 21 70 21 21 21 113 21 21 21 25 22 33 21 22 29 21 70 31 21 52 113 21 21 113 21 49 113 69 113 21 113 21 29 27 33 21 21 21 21 21 113 22 21 21 21 41 21 21 -->
  <!-- output y16 [2 1 3 8]: 95 2 -128 127 127 -128 127 127 127 -38 127 127 -32 127 127 -67 127 -128 127 -39 127 127 127 -128 56 -128 -128 127 -46 -99 105 -67 127 -128 127 127 -27 -128 127 127 10 127 -128 127 -128 127 -128 127 -->
  <!-- output y17 [2 1 3 8]: 115 15 -63 2 124 -22 58 43 115 15 114 125 124 117 74 20 115 15 41 -43 124 113 41 20 115 15 -63 62 124 -22 -13 20 115 15 14 36 124 -22 10 39 115 80 -63 18 124 69 -48 93 -->
  <!-- output y18 [2 1 3 8]: -43 -118 -63 2 -126 -70 23 -76 -43 -118 -19 89 -126 -3 23 -76 -43 -124 -19 -43 -126 -3 23 -90 -43 -118 -91 62 -126 -55 -13 -76 -43 -118 -19 36 -126 -114 10 -76 -43 -118 -118 18 -126 -3 -105 -76 -->
  <!-- output y19 [2 1 3 8]: 12 38 127 29 127 127 -24 -38 127 18 -31 127 -8 -18 -9 93 127 -38 -12 -26 127 -21 -34 127 -8 -25 127 127 -16 127 -24 93 127 -36 26 101 -6 127 -36 -37 -25 127 127 59 -36 -38 127 -15 -->
  <!-- output y20 [2 1 3 8]: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y21 [2 1 3 8]: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 -->
  <!-- output y22 [2 1 3 8]: 1 1 0 0 1 0 0 1 0 1 0 0 1 0 0 1 0 1 0 0 0 0 0 1 1 1 1 0 1 0 1 1 0 1 0 0 1 1 0 1 1 0 1 0 1 0 1 0 -->
  <!-- output y23 [2 1 3 8]: 0 1 0 0 0 1 0 0 0 1 0 0 1 0 0 1 0 1 0 0 0 0 0 1 0 1 0 0 1 1 0 1 0 1 0 0 1 1 0 0 0 0 0 0 1 0 1 0 -->
  <!-- output y24 [2 1 3 8]: 0 0 0 0 1 1 1 0 1 0 1 1 0 1 1 0 1 0 0 0 1 1 1 0 0 0 0 1 0 1 1 0 1 0 0 0 0 0 1 0 0 1 0 0 0 1 0 1 -->
  <!-- output y25 [2 1 3 8]: 1 0 0 1 1 1 1 1 1 0 1 1 0 1 1 0 1 0 0 1 1 1 1 0 1 0 0 1 0 1 1 0 1 0 0 1 0 0 1 1 0 1 0 1 0 1 1 1 -->
  <!-- output y26 [2 1 3 8]: 91 91 91 91 91 91 91 91 91 103 91 91 91 96 91 91 135 175 91 133 91 163 91 98 91 91 91 91 91 91 91 91 96 91 91 110 91 91 91 91 140 152 145 134 91 139 170 91 -->
  <!-- output y27 [2 1 3 8]: 184 131 131 131 136 145 161 131 131 131 131 131 131 131 131 131 131 131 211 140 137 137 131 216 131 131 195 131 147 139 131 183 131 131 131 131 131 131 131 131 151 131 131 176 131 211 168 161 -->
  <!-- output y28 [2 1 3 8]: 139 139 144 164 181 139 139 139 139 139 161 142 139 139 139 139 139 139 139 193 139 139 153 139 139 165 151 147 165 162 177 139 139 139 139 156 139 148 140 139 179 139 148 139 192 139 139 139 -->
  <!-- output y29 [2 1 3 8]: 214 35 225 0 217 255 255 88 255 106 0 0 255 151 0 107 255 241 255 191 0 255 225 190 255 252 255 255 122 255 0 128 255 166 255 220 255 255 247 255 255 44 126 253 122 0 255 255 -->
  <!-- output y30 [2 1 3 8]: 116 52 109 63 178 172 177 61 248 85 86 63 251 115 176 76 246 148 254 126 178 134 176 143 164 153 230 207 178 179 176 93 244 113 197 140 238 253 176 202 129 56 97 156 178 115 176 242 -->
  <!-- output y31 [2 1 3 8]: 116 52 109 8 151 117 177 61 229 85 65 25 229 100 0 76 229 148 195 126 3 117 131 143 164 153 195 207 90 117 25 93 229 113 195 140 229 117 139 202 129 56 97 156 90 54 156 233 -->
  <!-- output y32 [2 1 3 8]: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y33 [2 1 3 8]: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 -->
  <!-- output y34 [2 1 3 8]: 0 1 1 0 0 1 0 1 0 1 1 0 0 1 1 1 0 0 0 0 1 1 0 1 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 0 1 1 0 0 -->
  <!-- output y35 [2 1 3 8]: 1 1 0 1 0 1 0 0 0 1 0 1 0 1 1 0 0 0 0 0 1 1 1 0 1 0 0 0 0 1 1 0 0 1 0 0 0 1 1 0 1 1 0 0 0 1 1 0 -->
  <!-- output y36 [2 1 3 8]: 1 1 0 0 1 1 1 0 1 1 0 0 1 1 0 0 1 1 1 0 0 1 1 1 1 1 1 1 0 1 0 0 1 1 1 1 1 1 1 1 1 1 0 1 0 1 1 1 -->
  <!-- output y37 [2 1 3 8]: 0 1 1 0 1 0 0 1 1 1 1 0 1 0 0 1 1 1 1 0 1 0 0 1 0 1 1 1 1 0 0 1 1 1 1 0 1 1 0 1 0 1 1 0 1 0 0 1 -->
  <!-- output y38 [2 1 3 8]: -22000 -16040 -23685 -32511 12112 -4172 -11469 -18147 7189 -13889 15404 16038 -1905 -13777 -21122 29162 9419 2322 16701 -10948 4075 -29578 -16733 13785 32767 466 -17180 28679 3166 21296 11511 9288 -32768 27394 -28006 14491 28244 -15626 14245 13705 12392 12231 -23877 -14789 1941 22280 -10453 10430 -->
  <!-- output y39 [2 1 3 8]: -25383 -8225 14782 5833 -25786 -4107 25746 26087 507 1708 419 -32768 -4269 16954 32767 -5891 -3293 -644 3895 -10908 13105 -11897 -20969 -27914 -27163 -13643 -28028 16031 19815 -5114 -28035 -30073 22246 -25890 -10412 -21332 -28641 28193 -22293 8101 -26078 2034 -38 -22413 23955 -22922 5313 -20392 -->
  <!-- output y40 [2 1 3 8]: 0 32767 32767 32767 0 5855 0 0 25835 10669 0 32767 32767 0 0 63 23705 0 0 0 9566 0 13742 16053 29542 28386 0 0 0 12395 17151 0 6252 0 0 15482 0 6413 0 32767 23394 16748 0 0 0 7877 0 25200 -->
  <!-- output y41 [2 1 3 8]: 32767 -32768 9433 -4962 -32768 32767 32767 32767 32767 -32768 32767 32767 32767 -32768 32767 32767 31663 -32768 32767 -32768 16140 -32768 -32768 32767 -32768 -32768 -32768 -32768 -32768 -27587 6055 32767 -32768 -32768 32767 32767 32767 32767 -32768 32767 -6709 13297 -32768 10332 -32768 32767 32767 4069 -->
  <!-- output y42 [2 1 3 8]: 24117 -8219 828 -402 845 29900 19058 21787 27019 -8219 20494 6609 7487 -17834 31007 16163 24117 -8219 11066 -13559 3625 -17834 14213 10228 24117 -8219 -4833 -15087 845 -13712 14213 26570 24117 -8219 5795 24357 27487 31524 14213 24974 24117 4218 -4833 837 845 23900 21797 406 -->
  <!-- output y43 [2 1 3 8]: 2826 -27697 -24766 -402 -27429 -12525 -17940 20567 2826 -24664 -24766 3043 7487 -27999 -17940 16163 2826 -18975 -24766 -13559 3625 -30997 -28659 10228 -31226 -28366 -24766 -18325 -10459 -13712 -17940 20567 -29414 -30236 -24766 3043 21859 -12525 -19478 20567 -1966 4218 -24766 837 -18753 -12525 -17940 406 -->
  <!-- output y44 [2 1 3 8]: 509 32767 2761 2756 32767 32767 32767 6461 2730 32767 2986 204 628 2696 32767 2473 1976 32767 11 15427 2126 4660 918 302 32767 32767 26328 22555 15098 673 19518 11331 32767 32767 648 6799 7047 32767 389 9555 11181 5768 20831 2092 28251 32767 32767 1307 -->
  <!-- output y45 [2 1 3 8]: 5 6 2 3 5 1 6 2 1 0 0 0 4 1 0 0 2 1 1 0 0 0 0 2 0 4 6 6 0 3 1 4 3 3 0 4 0 0 5 1 1 0 2 0 0 0 2 0 -->
  <!-- output y46 [2 1 3 8]: 0 1 1 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 2 1 0 0 0 0 1 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 3 0 0 0 1 0 0 2 -->
  <!-- output y47 [2 1 3 8]: 0 0 0 0 0 0 0 0 2 0 6 2 2 0 6 0 6 3 0 6 0 0 6 6 0 0 0 0 0 0 0 0 0 0 0 2 0 0 0 0 0 0 0 0 6 0 6 0 -->
  <!-- output y48 [2 1 3 8]: 3 0 1 0 -1 -3 0 0 3 0 1 -1 0 0 0 0 -1 0 -1 0 0 1 0 0 2 0 0 0 -1 -2 -1 0 -4 0 0 0 -1 3 2 -1 -3 -1 0 0 1 -4 -1 0 -->
  <!-- output y49 [2 1 3 8]: 3 1 4 4 4 -3 0 0 3 2 4 4 4 0 1 0 -1 1 4 4 4 1 0 0 2 1 4 4 4 -2 0 2 -2 2 4 4 4 3 4 0 -2 1 4 4 4 -3 0 0 -->
  <!-- output y50 [2 1 3 8]: 0 -1 3 -3 -4 -3 -1 -3 0 0 3 -4 -1 0 0 -3 -1 -1 -4 -2 -1 1 -1 -3 0 -3 0 -2 -4 -2 -2 -3 -4 0 -1 -2 -4 3 0 -4 -3 -4 -2 -2 -1 -4 -3 -3 -->
  <!-- output y51 [2 1 3 8]: 36 0 49 49 25 9 16 0 36 9 64 64 1 0 4 0 4 0 0 1 1 1 16 4 25 4 16 16 25 4 25 16 1 9 9 4 25 9 1 4 0 9 4 1 4 16 36 0 -->
  <!-- output y52 [2 1 3 8]: 0 0 0 0 0 0 1 0 0 0 1 1 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 -->
  <!-- output y53 [2 1 3 8]: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 1 1 1 1 0 1 -->
  <!-- output y54 [2 1 3 8]: 0 0 1 1 1 0 1 0 0 0 0 1 1 0 1 0 1 0 1 0 1 0 1 0 0 0 1 1 1 0 1 0 1 0 1 0 1 0 0 0 1 0 1 0 1 1 1 0 -->
  <!-- output y55 [2 1 3 8]: 0 1 0 1 1 1 1 1 0 0 0 1 1 0 1 1 1 1 1 1 1 0 1 1 0 1 1 1 1 1 1 0 1 0 1 1 1 0 0 1 1 1 1 1 0 1 1 1 -->
  <!-- output y56 [2 1 3 8]: 1 0 0 0 0 1 0 1 1 0 0 0 0 1 0 1 0 0 0 1 0 1 0 1 1 0 0 1 0 1 0 1 0 0 0 1 0 1 1 0 0 0 0 1 0 0 0 1 -->
  <!-- output y57 [2 1 3 8]: 1 0 1 0 1 0 1 1 1 0 1 0 1 1 1 1 0 0 0 1 1 1 1 1 1 0 0 0 1 0 1 1 0 0 0 1 1 1 1 0 0 0 0 1 1 0 0 1 -->
  <!-- output y58 [2 1 3 8]: 0.321 -2.6723 0.665 0.728 0.51662 -1.8892 2.15 1.82 0.047 -0.69623 1.329 0.016 3.948 -1.6094 2.3939 1.2599 -1.3803 3.866 2.151 1.8115 0.096585 1.188 2.5123 0.06 3.854 -0.79279 -0.62932 1.7402 0.1121 -2.0363 1.679 2.374 0.799 -3.0704 -0.79334 2.984 0.675 -1.5522 0.075 3.129 -1.7164 -1.7414 3.958 1.463 0.52001 -0.29328 2.0636 2.109 -->
  <!-- output y59 [2 1 3 8]: -16 127 65 108 39 86 -8 127 -3 127 -16 46 88 75 85 -24 -65 127 65 63 42 104 4 110 -37 90 30 127 61 72 50 127 -58 127 127 43 54 93 115 -54 127 126 -17 127 119 55 2 -40 -->
  <!-- output y60 [2 1 3 8]: 234 157 89 1 227 215 165 149 136 91 30 54 204 137 156 142 128 54 107 119 243 137 165 194 133 255 242 24 143 133 192 187 127 228 72 210 175 186 210 195 234 28 14 24 186 236 148 242 -->
  <!-- output y61 [2 1 3 8]: 21739 32767 26688 19678 1267 10048 23539 14728 24786 256 32767 28387 4920 1780 -4229 1228 23965 -709 32767 7621 32497 -5806 29373 14405 17835 -772 653 23345 30147 -5955 27862 10278 28694 -1031 3429 15406 24854 26006 -815 9288 17910 4576 -6895 32767 16095 636 -10107 8472 -->
  <!-- output y62 [2 1 3 8]: -7 2 0 0 -6 -6 -2 -1 -4 -9 -3 -2 -14 19 -2 0 0 4 -2 -1 -19 17 5 -5 2 7 0 1 -15 -9 5 -4 3 -8 1 2 -8 7 0 4 0 -3 2 2 17 -6 1 -1 -->
  <!-- output y63 [2 1 3 8]: -2.811 1.376 2.214 -4.455 0.447 -0.715 0.869 3.808 -0.0010004 0.080999 4.49 -3.692 0.066 -0.080999 1.863 2.357 -1.759 0.361 1.5 -6.844 0.767 -0.509 0.207 0.569 -1.846 1.286 4.103 -5.02 0.303 -0.014 1.444 1.212 -2.029 0.663 2.369 -2.168 0.639 -0.37 0.267 3.68 -2.849 1.682 2.976 -3.096 0.184 -0.114 1.628 1.815 -->
  <!-- output y64 [2 1 3 8]: 1.7467 8.7762 0.84164 101.6 0.35692 123.81 79.199 3.0719 1.7817 3.9529 2.7086 53.293 1.2709 4.4928 29.926 2.6754 2.511 17.254 2.5075 2.2291 1.4975 131.91 3.3825 1.8991 0.37059 14.33 2.2155 40.465 1.9773 1.0587 43.996 2.2284 6.2069 18.724 3.1082 126.08 1.7216 7.4881 46.138 0.58778 5.0789 58.946 1.1865 44.766 1.4481 40.622 2.6101 0.22046 -->
  <!-- output y65 [2 1 3 8]: 7.008 -3.013 5.869 15.397 17.64 1.602 -4.857 -22.031 16.33 -25.547 -20.975 46.015 -37.74 4.14 12.865 2.72 11.075 -19.582 4.151 -0.105 -15.742 -34.331 25.275 -42.206 -17.674 30.742 -18.763 -25.697 -6.587 2.572 -0.9 -13.247 -41.454 -25.425 -6.116 -10.859 3.442 -4.97 -13.498 30.807 6.634 6.502 8.085 -18.755 6.26 10.181 15.174 17.212 -->
  <!-- output y66 [2 1 3 8]: -2 -8 3 -2 -10 17 3 -4 -6 3 0 0 -7 19 2 0 5 -2 -4 -2 -6 9 0 -3 4 6 -3 0 -7 7 4 -4 -3 -10 4 0 -5 -15 -3 2 -4 -9 3 1 -3 13 -6 2 -->
  <!-- output y67 [2 1 3 8]: -2 1 2 -2 0 0 2 2 -2 1 1 -1 0 0 2 0 -2 0 3 -6 0 0 2 0 0 1 3 -4 0 0 2 2 -2 1 0 -4 0 0 2 3 -2 0 1 -1 0 0 0 0 -->
  <!-- output y68 [2 1 3 8]: 1 3 1 3 1 1 16 8 16 1 2 1 1 1 81 1 9 4 1 3 64 8 256 27 9 4 1 1 27 64 81 8 16 4 2 1 1 27 256 8 9 3 4 2 64 64 16 27 -->
  <!-- output y69 [2 1 3 8]: 21 -10 -4 5 2 -35 12 -9 -14 -2 -17 5 -33 -17 38 -20 3 13 -36 -15 -10 -14 5 -8 -11 -6 15 -15 -11 -22 20 6 -13 -31 30 -19 -18 49 6 22 9 -36 23 -17 -29 -47 -34 -4 -->
  <!-- output y70 [2 1 3 8]: -128 -29 -36 -128 -117 -9 -2 -40 -128 14 -81 42 38 74 -106 79 -34 63 81 -128 -12 -1 -19 -69 33 -25 -31 -40 -42 23 -128 -22 -13 -128 59 -24 -112 -128 -48 -101 -128 -89 -104 62 -45 -91 -128 -99 -->
  <!-- output y71 [2 1 3 8]: 0.71157 -3.0467 1.5166 2.0126 1.2862 -0.90113 -2.4708 1.2207 1.7318 2.9412 -0.053899 1.8213 -0.9144 0.45497 0.2383 -0.068856 0.86113 0.28129 -1.5374 0.52657 -0.025813 -0.31381 -2.8795 2.3638 1.054 -2.3067 0.30487 0.63332 -0.86572 -1.7798 1.8017 -1.0617 2.5201 3.0116 1.5284 -1.7416 -2.4968 -0.63612 2.6726 1.0592 -2.7617 2.3769 -2.295 1.0744 -2.9982 -0.85184 -0.90308 0.48421 -->
  <!-- output y72 [2 1 3 8]: 2141483893 1856152565 892003339 -389934904 689368826 -1934047103 2027846772 -97035114 310049889 1320751565 554405384 1758038517 -518663435 -85989953 187731475 1392452805 -629924476 -582046038 851404844 1512855711 -744480845 -230163050 -1855090301 1490828683 1942523123 -89822494 -562418698 -127414041 759449686 1386989395 1239794013 1070127594 -1771595389 -408789858 434425842 -896291000 -1357187732 205750656 2092298231 -630379564 -2112836258 1368559253 1600789648 -1370424244 -555063763 -1245300360 576620434 2071016882 -->
  <!-- output y73 [2 1 3 8]: 51 342576904 4958 2135 1 1397245524 12091 63 -67 157 41859 -1 3246560 -1 173 103984 -1 -9 1346343 365 14736427 0 125026510 106 92626 -2 -18849 597786438 361246431 -217 14907129 0 -1 160120949 0 1 -4 -1 38522 -4299306 1 5297278 0 0 -1154922 -1716675486 -1 -213830198 -->
  <!-- output y74 [2 1 3 8]: 0 0 0 0 1 1 1 0 0 0 0 0 0 1 1 1 0 0 0 0 0 1 0 0 0 1 0 0 0 1 1 1 0 1 0 0 0 0 0 1 0 0 0 0 1 1 0 0 -->
  <!-- output y75 [2 1 3 8]: 0 0 1 1 1 1 1 0 0 0 1 1 0 1 1 1 0 0 1 1 0 1 0 0 0 1 1 1 0 1 1 1 0 1 0 1 0 0 0 1 0 0 1 1 1 1 0 0 -->
  <!-- output y76 [2 1 3 8]: 0.022 -2.627 -0.732 0.575 1.929 3.892 -0.609 -0.389 0.822 1.134 1.502 -0.417 1.872 -2.914 1.881 -2.648 -2.489 -2.259 -2.172 2.439 3.385 -1.582 2.988 -2.096 1.226 1.826 -2.86 3.418 0.439 1.336 0.312 0.342 3.408 1.655 1.179 1.566 3.954 -1.188 0.33 -0.416 1.155 -2.308 -3.391 -3.476 -3.003 -3.519 3.469 -3.247 -->
  <!-- output y77 [2 1 3 8]: 0.885 -0.315 0.885 2.943 0.694 -3.087 0.885 0.885 1.493 0.701 1.493 3.56 -1.106 1.45 1.493 1.493 -0.662 0.651 -0.662 1.755 -0.067 -0.59 -0.662 -0.662 0.885 -3.641 0.885 1.547 -3.161 -1.815 0.885 0.885 1.493 0.521 1.493 -2.139 -2.705 -2.754 1.493 1.493 -0.662 0.497 -0.662 3.971 -0.365 -3.294 -0.662 -0.662 -->
</graph>
