"""Writes case folders of detectors that end in non-maximum suppression, with seeded weights.

The outputs are ONNX Runtime's. torchvision's own detectors branch on their data in Python, which
only the TorchScript exporter follows; the YOLO-style one goes through both exporters.
"""

import argparse
from pathlib import Path

import torch
import torchvision
from exports import EXPORTERS, Network, export
from torch import nn
from torchvision.models import detection
from torchvision.models.detection.backbone_utils import resnet_fpn_backbone

CLASSES, STRIDE, SIDE = 5, 16, 160


class Yolo(nn.Module):
    """Thresholds, decodes and suppresses boxes by class, and keeps the best."""

    def __init__(self) -> None:
        super().__init__()
        widths = [3, 8, 16, 32, 32]
        stages = [
            torchvision.ops.Conv2dNormActivation(inputs, outputs, 3, 2, activation_layer=nn.SiLU)
            for inputs, outputs in zip(widths, widths[1:], strict=False)
        ]
        self.body = nn.Sequential(*stages, nn.Conv2d(widths[-1], 4 + CLASSES, 1))
        places = torch.arange(SIDE // STRIDE, dtype=torch.float32)
        self.cells = torch.cartesian_prod(places, places)

    def forward(self, image: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        rows = self.body(image)[0].flatten(1).T
        scores, labels = rows[:, 4:].sigmoid().max(1)
        likely = scores > 0.58
        rows, scores, labels = rows[likely], scores[likely], labels[likely]
        centres, halves = (
            (rows[:, :2] + self.cells[likely]) * STRIDE,
            rows[:, 2:4].exp() * 2 * STRIDE,
        )
        boxes = torch.cat([centres - halves, centres + halves], 1).clamp(0, SIDE)
        kept = torchvision.ops.nms(boxes + labels[:, None] * (SIDE + 1), scores, 0.4)[:50]
        return torch.cat([boxes[kept], scores[kept, None]], 1), labels[kept]


def calibrated(model: nn.Module, body: nn.Module, side: int) -> Network:
    """With the statistics that BatchNorm starts with, the signal dies out and all scores tie."""
    images = torch.nn.functional.interpolate(torch.rand(4, 3, side // 4, side // 4), side)
    for layer in body.modules():
        if isinstance(layer, nn.BatchNorm2d):
            layer.momentum = 1.0
    with torch.no_grad():
        body.train()(images)
    return model, {"image": images[:1]}


def yolo() -> Network:
    model = Yolo()
    return calibrated(model, model.body, SIDE)


SETTINGS = {"weights_backbone": None, "num_classes": 3, "image_mean": [0] * 3, "image_std": [1] * 3}


def ssdlite() -> Network:
    model = detection.ssdlite320_mobilenet_v3_large(**SETTINGS, detections_per_img=20)
    return calibrated(model, nn.Sequential(model.backbone, Levels(), model.head), 320)


class Levels(nn.Module):
    def forward(self, features: dict[str, torch.Tensor]) -> list[torch.Tensor]:
        return list(features.values())


def faster_rcnn() -> Network:
    model = detection.fasterrcnn_mobilenet_v3_large_320_fpn(**SETTINGS, box_detections_per_img=20)
    return calibrated(model, model.backbone, 320)


def on_pyramid(kind: type[nn.Module], **settings: object) -> Network:
    side, unscaled = 96, {"image_mean": [0] * 3, "image_std": [1] * 3}
    backbone = resnet_fpn_backbone(
        backbone_name="resnet18", weights=None, norm_layer=nn.BatchNorm2d, trainable_layers=5
    )
    model = kind(backbone, 3, min_size=side, max_size=side, **unscaled, **settings)
    return calibrated(model, backbone, side)


FEW_REGIONS = {"rpn_post_nms_top_n_test": 30, "box_detections_per_img": 4}
FEW_BOXES = {"topk_candidates": 50, "detections_per_img": 10}


def mask_rcnn() -> Network:
    return on_pyramid(detection.MaskRCNN, **FEW_REGIONS)


def keypoint_rcnn() -> Network:
    return on_pyramid(detection.KeypointRCNN, num_keypoints=3, **FEW_REGIONS)


def retinanet() -> Network:
    return on_pyramid(detection.RetinaNet, score_thresh=0.0105, **FEW_BOXES)


def fcos() -> Network:
    return on_pyramid(detection.FCOS, score_thresh=0.08, **FEW_BOXES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the cases are kept")
    folder = parser.parse_args().folder
    for exporter in EXPORTERS:
        export(folder, yolo, exporter)
    for network in (ssdlite, faster_rcnn, mask_rcnn, keypoint_rcnn, retinanet, fcos):
        export(folder, network, "torchscript")


if __name__ == "__main__":
    main()
