<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="int8" shape="1 1 2 3" scale="0.030529782" zero-point="9"/>
  <input name="x1" type="uint32" shape="6"/>
  <input name="x2" type="int16" shape="2 3 5"/>
  <input name="x3" type="float32" shape="2 3 5"/>
  <input name="x4" type="int16" shape="3"/>
  <input name="x5" type="int16" shape="2 6"/>
  <state name="x5~2" type="int16" shape="2 9" next="x5~2/next"/>
  <state name="t7~3" type="int16" shape="2 2 8" next="t7~3/next"/>
  <state name="count" type="int32" shape="" next="count/next"/>
  <state name="t11~5" type="int16" shape="12" next="t11~5/next"/>
  <state name="count~6" type="int32" shape="" next="count/next~7"/>
  <state name="x3~10" type="float32" shape="2 3 5" next="x3~10/next"/>
  <state name="x2~12" type="int16" shape="2 3 5" next="x2~12/next"/>
  <state name="y5~15" type="uint32" shape="6" next="y5~15/next"/>
  <state name="y7~18" type="int8" shape="1 3 2 3" scale="0.030529782" zero-point="9" next="y7~18/next">
    9 9 9 9 9 9 9 9
    9 9 9 9 9 9 9 9
    9 9
  </state>
  <state name="count~19" type="int32" shape="" next="count/next~20"/>
  <constant name="t9" type="int16" shape="">0</constant>
  <constant name="t13" type="int16" shape="">0</constant>
  <node op="tflite.SignalDelay" inputs="x5 x5~2" outputs="y0 x5~2/next" delay_length="9">
    <result name="y0" type="int16"/>
  </node>
  <node op="tflite.SignalFramer" inputs="x5 t7~3 count" outputs="t7 t8 t7~3/next count/next" frame_size="8" frame_step="3" prefill="0">
    <result name="t7" type="int16"/>
    <result name="t8" type="bool"/>
  </node>
  <node op="tflite.Where" inputs="t8 t7 t9" outputs="y1">
    <result name="y1" type="int16"/>
  </node>
  <node op="tflite.SignalStacker" inputs="x4 t11~5 count~6" outputs="t11 t12 t11~5/next count/next~7" num_channels="3" stacker_left_context="2" stacker_right_context="1" stacker_step="2">
    <result name="t11" type="int16"/>
    <result name="t12" type="bool"/>
  </node>
  <node op="tflite.Where" inputs="t12 t11 t13" outputs="y2">
    <result name="y2" type="int16"/>
  </node>
  <node op="tflite.SignalOverlapAdd" inputs="x3 x3~10" outputs="y3 x3~10/next" T="0" frame_step="2">
    <result name="y3" type="float32"/>
  </node>
  <node op="tflite.SignalOverlapAdd" inputs="x2 x2~12" outputs="y4 x2~12/next" T="7" frame_step="2">
    <result name="y4" type="int16"/>
  </node>
  <node op="tflite.SignalFilterBankSpectralSubtraction" inputs="x1 y5~15" outputs="y5 y6 y5~15/next" alternate_one_minus_smoothing="15401" alternate_smoothing="983" clamping="1" min_signal_remaining="819" num_channels="6" one_minus_smoothing="10384" smoothing="6000" smoothing_bits="10" spectral_subtraction_bits="14">
    <result name="y5" type="uint32"/>
    <result name="y6" type="uint32"/>
  </node>
  <node op="tflite.CIRCULAR_BUFFER" inputs="x0 y7~18 count~19" outputs="y7 y8 y7~18/next count/next~20" cycles_max="2">
    <result name="y7" type="int8" scale="0.030529782" zero-point="9"/>
    <result name="y8" type="bool"/>
  </node>
  <output name="y0"/>
  <output name="y1"/>
  <output name="y2"/>
  <output name="y3"/>
  <output name="y4"/>
  <output name="y5"/>
  <output name="y6"/>
  <output name="y7" scale="0.030529782" zero-point="9"/>
  <output name="y8"/>
  <!-- input x0 [1 1 2 3]: -128 -66 -26 -70 63 0 -->
  <!-- input x1 [6]: 600362 8976 334006 208954 502620 861618 -->
  <!-- input x2 [2 3 5]: -11460 -15528 -30332 -30792 20091 -1470 -7965 -18060 16077 14977 20576 -27691 9320 11104 11539 26484 -16908 -2544 16440 -25228 12018 1406 -16340 19405 4483 -14136 -13420 20594 24930 15590 -->
  <!-- input x3 [2 3 5]: 0.412 0.985 -0.41 -0.956 -0.267 -0.53 -0.378 0.481 -0.34 0.761 -0.641 0.603 0.536 -0.062 0.222 -0.314 0.856 0.145 -0.095 0.595 0.743 -0.14 0.412 -0.708 0.963 0.963 0.976 0.057 -0.818 0.868 -->
  <!-- input x4 [3]: -13450 8773 -25815 -->
  <!-- input x5 [2 6]: -24105 9686 -7374 21282 11994 -17515 -31527 23626 28496 2881 -17961 -23534 -->
  <!-- output y0 [2 6]: 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y1 [2 2 8]: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y2 [12]: 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y3 [2 6]: 0.412 0.985 -0.94 -1.334 -0.427 0.263 -0.314 0.856 0.888 -0.235 1.97 0.268 -->
  <!-- output y4 [2 6]: -11460 -15528 -31802 -32768 22607 -11614 26484 -16908 9474 17846 -32768 5985 -->
  <!-- output y5 [6]: 380502 8437 211689 196417 318555 809923 -->
  <!-- output y6 [6]: 225135750 551463 125252250 12837611 188482500 52935655 -->
  <!-- output y7 [1 3 2 3]: 9 9 9 9 9 9 9 9 9 9 9 9 -128 -66 -26 -70 63 0 -->
  <!-- output y8 []: 0 -->
  <!-- input x0 [1 1 2 3]: -81 -110 126 10 -77 -47 -->
  <!-- input x1 [6]: 384415 821700 264727 169969 789067 975572 -->
  <!-- input x2 [2 3 5]: 5825 -18626 3549 -24775 5053 -16886 -30472 -2686 25425 9772 29240 -23270 -881 20131 -29506 -5242 11632 -13507 -10736 14677 -14945 11212 -1028 8202 -26390 14310 -8489 30813 -24828 30435 -->
  <!-- input x3 [2 3 5]: 0.039 0.617 -0.607 0.737 0.543 0.791 -0.685 0.289 -0.197 -0.601 0.331 -0.105 -0.571 0.714 -0.739 -0.803 0.533 0.799 -0.197 -0.382 -0.322 0.623 -0.744 0.891 0.135 -0.031 -0.037 0.918 0.451 -0.958 -->
  <!-- input x4 [3]: 10128 -26783 24390 -->
  <!-- input x5 [2 6]: -28277 -7836 2910 -10063 -12574 7978 -31006 20431 3519 8644 -28748 6458 -->
  <!-- output y0 [2 6]: 0 0 0 -24105 9686 -7374 0 0 0 -31527 23626 28496 -->
  <!-- output y1 [2 2 8]: -24105 9686 -7374 21282 11994 -17515 -28277 -7836 21282 11994 -17515 -28277 -7836 2910 -10063 -12574 -31527 23626 28496 2881 -17961 -23534 -31006 20431 2881 -17961 -23534 -31006 20431 3519 8644 -28748 -->
  <!-- output y2 [12]: -13450 8773 -25815 -13450 8773 -25815 -13450 8773 -25815 10128 -26783 24390 -->
  <!-- output y3 [2 6]: 1.336 0.555 0.406 0.052 1.163 -0.302 0.217 -0.285 1.345 0.426 -1.157 0.854 -->
  <!-- output y4 [2 6]: 30122 -7522 -1798 -32768 31607 2155 19835 32767 -12862 476 27959 -287 -->
  <!-- output y5 [6]: 104293 771893 90258 147986 383443 868446 -->
  <!-- output y6 [6]: 286844200 51001570 178656131 22509856 415358271 109696349 -->
  <!-- output y7 [1 3 2 3]: 9 9 9 9 9 9 -128 -66 -26 -70 63 0 -81 -110 126 10 -77 -47 -->
  <!-- output y8 []: 1 -->
  <!-- input x0 [1 1 2 3]: -32 -70 94 20 -4 -12 -->
  <!-- input x1 [6]: 594987 793995 276705 781851 454182 849805 -->
  <!-- input x2 [2 3 5]: 22012 16651 -5110 909 29098 -27439 -15576 23161 -1136 -14614 31985 -9624 -622 4534 -25516 -7724 -22673 -32229 -6052 -13459 -16933 5064 -21657 -30464 -28363 -7803 -23804 -13073 5658 7034 -->
  <!-- input x3 [2 3 5]: 0.582 0.253 -0.311 0.612 0.607 -0.337 0.497 -0.645 0.934 0.316 -0.695 -0.988 -0.05 -0.904 0.531 -0.043 -0.019 0.792 -0.689 -0.616 -0.713 0.973 0.325 0.598 0.013 -0.497 0.884 -0.961 0.032 0.178 -->
  <!-- input x4 [3]: 10324 24888 -1676 -->
  <!-- input x5 [2 6]: 789 8283 -14489 -22685 2675 -24352 -28910 19127 8724 -9676 -8277 -21961 -->
  <!-- output y0 [2 6]: 21282 11994 -17515 -28277 -7836 2910 2881 -17961 -23534 -31006 20431 3519 -->
  <!-- output y1 [2 2 8]: -28277 -7836 2910 -10063 -12574 7978 789 8283 -10063 -12574 7978 789 8283 -14489 -22685 2675 -31006 20431 3519 8644 -28748 6458 -28910 19127 8644 -28748 6458 -28910 19127 8724 -9676 -8277 -->
  <!-- output y2 [12]: 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y3 [2 6]: -0.59 0.967 -1.387 1.109 -0.733 -0.054 1.01 0.432 -0.879 0.284 -0.788 1.482 -->
  <!-- output y4 [2 6]: 30903 32767 -32768 -14667 32767 -10760 -3301 -32768 -18727 -988 -32768 -32768 -->
  <!-- output y5 [6]: 199558 699539 64796 714278 30775 698120 -->
  <!-- output y6 [6]: 404918841 96722668 216994676 69194290 433567779 155324730 -->
  <!-- output y7 [1 3 2 3]: -128 -66 -26 -70 63 0 -81 -110 126 10 -77 -47 -32 -70 94 20 -4 -12 -->
  <!-- output y8 []: 0 -->
</graph>
