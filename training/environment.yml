# For making the weights in data/models. Building and testing Tapwright need none of it.
name: tapwright-training
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch-cpu=2.6
  - transformers=4
  - ml_dtypes
  - onnx
  - onnxruntime
  - pillow
  - pyyaml
  - py-opencv=*=headless*
  - nodejs
  - pip
  - pip:
      - resvg_py
