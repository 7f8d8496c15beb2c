"""Writes case folders of scikit-learn and XGBoost models as their converters export them.

The models are fitted to seeded data, and the outputs are ONNX Runtime's.
"""

import argparse
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxmltools
import skl2onnx
import xgboost
from folders import Array, run_onnx_runtime, write_data_set
from onnxmltools.convert.common.data_types import FloatTensorType
from sklearn import (
    decomposition,
    ensemble,
    impute,
    linear_model,
    naive_bayes,
    neighbors,
    neural_network,
    pipeline,
    preprocessing,
    svm,
    tree,
)

FEATURES, ROWS = 6, 24


def classifiers() -> dict[str, Any]:
    return {
        "adaboost": ensemble.AdaBoostClassifier(n_estimators=5),
        "bayes": naive_bayes.GaussianNB(),
        "boosting": ensemble.GradientBoostingClassifier(n_estimators=10),
        "forest": ensemble.RandomForestClassifier(n_estimators=11),
        "linear_svm": svm.LinearSVC(),
        "logistic": pipeline.make_pipeline(
            preprocessing.StandardScaler(), linear_model.LogisticRegression()
        ),
        "neighbours": neighbors.KNeighborsClassifier(weights="distance"),
        "perceptron": neural_network.MLPClassifier((8,)),
        "ridge": linear_model.RidgeClassifier(),
        "svm_poly": svm.SVC(kernel="poly", coef0=1),
        "svm_probability": svm.SVC(probability=True),
        "svm_sigmoid": svm.NuSVC(kernel="sigmoid", nu=0.3),
        "tree": tree.DecisionTreeClassifier(),
        "xgboost": xgboost.XGBClassifier(n_estimators=20, n_jobs=1),
    }


def others() -> dict[str, Any]:
    return {
        "binarizer": preprocessing.Binarizer(),
        "boosting": ensemble.GradientBoostingRegressor(n_estimators=10),
        "forest": ensemble.ExtraTreesRegressor(n_estimators=10),
        "imputer": impute.SimpleImputer(),
        "isolation": ensemble.IsolationForest(n_estimators=4),
        "linear": linear_model.LinearRegression(),
        "normalizer": preprocessing.Normalizer(),
        "one_class": svm.OneClassSVM(),
        "one_hot": preprocessing.OneHotEncoder(),
        "ordinal": preprocessing.OrdinalEncoder(),
        "pca": decomposition.PCA(3),
        "svm": svm.SVR(),
        "svm_linear": svm.SVR(kernel="linear"),
        "xgboost": xgboost.XGBRegressor(n_estimators=20, n_jobs=1),
    }


def features(name: str, x: Array) -> Array:
    if name in ("one_hot", "ordinal"):
        return np.sign(x).astype(np.int64)
    return np.where(x > 1.2, np.float32("nan"), x) if name in ("imputer", "xgboost") else x


def write_case(case: Path, learner: Any, x: Array, y: Array) -> None:
    learner.fit(x[ROWS:], y[ROWS:])
    if isinstance(learner, xgboost.XGBModel):
        model = onnxmltools.convert_xgboost(
            learner, initial_types=[("X", FloatTensorType([None, FEATURES]))]
        )
    else:
        model = skl2onnx.to_onnx(learner, x[:1], target_opset={"": 21, "ai.onnx.ml": 3})
    inputs = {"X": x[:ROWS]}
    # ZipMap gives a dictionary for each row.
    outputs = [
        np.array([list(row.values()) for row in value], np.float32)
        if isinstance(value, list)
        else value
        for value in run_onnx_runtime(model, inputs)
    ]
    write_data_set(case, inputs, outputs)
    onnx.save(model, case / "model.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="emptied, then filled with the cases")
    folder = parser.parse_args().folder
    shutil.rmtree(folder, ignore_errors=True)
    np.random.seed(0)
    x = np.random.standard_normal((300, FEATURES)).astype(np.float32)
    y = x[:, 0] * x[:, 1] + x[:, 2] - x[:, 3]
    for classes, edges in ((2, [0.0]), (4, [-1.0, 0.0, 1.0])):
        for name, learner in classifiers().items():
            write_case(
                folder / f"{name}_{classes}", learner, features(name, x), np.digitize(y, edges)
            )
    for name, learner in others().items():
        write_case(folder / name, learner, features(name, x), y)


if __name__ == "__main__":
    main()
