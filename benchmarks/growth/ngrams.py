"""helpers.ngrams."""

from itertools import chain

from benchmarks.growth import Calls
from helpers import datasets, ngrams, text


def calls(scale: int) -> Calls:
    reviews = [text.tokenise(review) for review in datasets.movie_reviews()[0][: 60 * scale]]
    tokens = list(chain(*reviews))
    model, vectoriser = ngrams.NgramModel().fit(reviews), ngrams.TfIdf(2).fit(reviews)
    small = ngrams.NgramModel().fit(reviews[:10])
    return {
        "list_ngrams": lambda: ngrams.list_ngrams(tokens, 3),
        "NgramModel.fit, one long sentence": lambda: ngrams.NgramModel(5).fit([tokens]),
        "NgramModel.perplexity": lambda: model.perplexity(reviews),
        "NgramModel.likeliest, a larger model": lambda: [model.likeliest([word]) for word in tokens[:20]],
        "NgramModel.generate, more words": lambda: small.generate(max_length=20 * scale, random_state=0),
        "BagOfWords.fit_transform": lambda: ngrams.BagOfWords(3, binary=True).fit_transform(reviews),
        "BagOfWords.terms_": lambda: vectoriser.terms_,
        "TfIdf.fit_transform, one long document": lambda: ngrams.TfIdf(2).fit_transform([tokens]),
        "TfIdf.transform": lambda: vectoriser.transform(reviews),
    }
