"""The properties of the built-in problems. They run first, and they are all that `--fuzz` runs.

They are written in `sharkcheck/suite/properties.py`, so that `pytest --problem spread.py` can run them on
anyone's problem. Each becomes one test for every implementation or law of every problem, such as
`test_agrees_with_the_oracle[23290-counts-tensor]` and `test_the_oracle_obeys[23290-fish_are_conserved]`.

    oracles/<problem>/rules.py             the oracle
    impls/<problem>/                       the implementations
    properties/<problem>/laws.py           the laws
    properties/<problem>/strategies.py     the Hypothesis strategies
"""

from sharkcheck.suite import properties

# On inputs that Hypothesis draws, steers and shrinks
test_agrees_with_the_oracle = properties.test_agrees_with_the_oracle
test_the_oracle_obeys = properties.test_the_oracle_obeys
test_every_input_is_legal_and_has_an_answer = properties.test_every_input_is_legal_and_has_an_answer
test_all_agree_from_the_middle_of_a_run = properties.test_all_agree_from_the_middle_of_a_run

# On the inputs that are stored in corpus/
test_passes_the_corpus = properties.test_passes_the_corpus
test_every_corpus_file_is_readable_legal_and_right = (
    properties.test_every_corpus_file_is_readable_legal_and_right
)

# On inputs from the batched search, which reaches the large and the rare
test_passes_rare_cases = properties.test_passes_rare_cases
test_passes_extreme_cases = properties.test_passes_extreme_cases
test_answers_a_batch_as_it_answers_each_input = properties.test_answers_a_batch_as_it_answers_each_input
