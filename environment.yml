# The toolchain, the libraries and the linters. `./dev` installs them into the user's cache.
name: tapwright
channels:
  - conda-forge
dependencies:
  - sel(linux): gxx=15
  - sel(osx): clangxx=22
  - cmake=4
  - ninja=1
  - ccache=4
  - esbuild=0.28

  - cli11=2
  - cpp-httplib=0.43
  - gtest=1.18
  - icu=78
  - libcurl=8
  - libopencv=4.13=headless*
  - libsqlite=3
  - libxcb=1
  - libzip=1
  - nlohmann_json=3.12
  - onnxruntime-cpp=1.24=*cpu*
  - openssl=3
  - pugixml=1
  - yaml-cpp=0.8
  - zlib=1

  - clang-22 # the built-in headers that clang-tidy needs
  - clang-format=22
  - clang-tools=22
  - mypy
  - nodejs=26
  - pip
  - python=3.14
  - ruff
  - shellcheck
