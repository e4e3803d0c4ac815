# All that `make bench` and `make test` need, without root:
#
#   conda env create -f environment.yml && conda activate joust
#
# On Linux, `conda install valgrind` adds the counting of steps; other systems have no package of it.
#
# The set-up script reads the oldest version of each tool from here.
name: joust
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - make
  - hyperfine>=1.13
  - python>=3.9
  - matplotlib-base>=3.5
  - jinja2>=3.0
  - pyyaml
  - beautifulsoup4
  - pytest>=6.2
  - pytest-xdist
  - cmocka
  - pkg-config
