name: nlp-workbook
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  # The course
  - filelock>=3.16,<5
  - gensim>=4.4,<5
  - ipywidgets>=8.1,<9
  - jupyterlab>=4.4,<5
  - markdown-it-py>=3,<5
  - matplotlib-base>=3.10,<4
  - nltk>=3.10,<4
  - nltk_data
  - numba>=0.68,<0.70
  - numpy>=2.3,<3
  - platformdirs>=4.3,<5
  - pooch>=1.9,<2
  - pytorch-cpu>=2.13,<3
  - regex>=2025.9
  - scikit-learn>=1.9,<1.10
  - scipy>=1.16,<2
  - tokenizers>=0.22,<0.24
  - tqdm>=4.67,<5
  - transformers>=5.1,<6
  - typer>=0.20,<1
  # Its tests, and the libraries that they use as oracles
  - conllu>=6,<7
  - coverage>=7.9,<8
  - hatchling>=1.27,<2
  - hypothesis>=6.140,<7
  - jupytext>=1.19,<2
  - mypy>=1.20,<1.21
  - nbval>=0.11,<0.12
  - pytest>=9,<10
  - python-crfsuite>=0.9.11,<0.10
  - rouge-score>=0.1.2,<0.2
  - ruff>=0.16,<0.17
  - sacrebleu>=2.5,<3
  - seqeval>=1.2,<2
  - pip:
      - import-linter>=2.5,<3
      - playwright>=1.50,<2
      - --editable .
