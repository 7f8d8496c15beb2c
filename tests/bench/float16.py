"""Models whole runs on a Neoverse N1 with and without --precision float16; prints Markdown.

It fails if a network gains less than 1.7 times, or if ResNet-18 changes a picture's top class.
"""

import argparse
import json
import shutil
import statistics
from pathlib import Path

from counting import CPUS
from whole_runs import EMBED, count_ingot
from workloads import LARGE, chosen_models, command_line, print_heads, print_row, run

LEAST_SPEED_UP = 1.7
FLOAT16 = ["--precision", "float16"]
IMAGENET = ["--mean", "123.675,116.28,103.53", "--std", "58.395,57.12,57.375"]
CPU = CPUS["neoverse-n1"]


def keeps_classes(options: argparse.Namespace) -> bool:
    folder, model = options.work / "pictures", options.large / "resnet18.onnx"
    folder.mkdir(exist_ok=True)
    for picture in options.pictures.glob("*.png"):
        shutil.copyfile(picture, folder / picture.name)
    command = ["compare", model, model, "--data", folder, *IMAGENET, "--target", CPU.target]
    command += ["--cc", f"{CPU.compiler}-gcc -O2 -static", "--runner", "qemu-aarch64"]
    (output,) = json.loads(run(options.ingot, *command, *FLOAT16, "--json"))["outputs"]
    print(
        f"ResNet-18 keeps the top class of {output['top1_agreement']:.0%} of the pictures,", end=" "
    )
    print(f"with an SQNR of {output['sqnr_db']:.1f} dB.")
    return bool(output["top1_agreement"] == 1)


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--pictures", type=Path, help="a folder of PNG files for ResNet-18")
    parser.set_defaults(target=None, cc=None)
    options = parser.parse_args()
    options.models = options.models or LARGE
    print_heads(["model", "float32 cycles", "float16 cycles", "speed-up", "largest error"])
    ratios = []
    for model in chosen_models(options):
        wide, half = (
            count_ingot(model, CPU, argparse.Namespace(**vars(options), flags=flags))
            for flags in (EMBED, EMBED + FLOAT16)
        )
        ratios.append(wide.total.price / half.total.price)
        cycles = [f"{each.total.price / 1e6:.1f} M" for each in (wide, half)]
        print_row([model.name, *cycles, f"{ratios[-1]:.2f}", f"{half.error:.1%}"])
    print(f"\nThe geometric mean is {statistics.geometric_mean(ratios):.2f}.")
    same = not options.pictures or "resnet18" not in options.models or keeps_classes(options)
    if min(ratios) < LEAST_SPEED_UP or not same:
        raise SystemExit("float16 falls short")


if __name__ == "__main__":
    main()
