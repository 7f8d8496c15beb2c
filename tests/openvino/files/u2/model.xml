<?xml version="1.0"?>
<net name="Model12" version="11">
	<layers>
		<layer id="0" name="Parameter_16320" type="Parameter" version="opset1">
			<data shape="3,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="Parameter_16320">
					<dim>3</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="Constant_16322" type="Const" version="opset1">
			<data element_type="u2" shape="3, 5" offset="0" size="4" />
			<output>
				<port id="0" precision="U2">
					<dim>3</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="Convert_16323" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U2">
					<dim>3</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="Multiply_16324" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Result_16325">
					<dim>3</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Result_16325" type="Result" version="opset1" output_names="Result_16325">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>5</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="3" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="2" from-port="1" to-layer="3" to-port="1" />
		<edge from-layer="3" from-port="2" to-layer="4" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
