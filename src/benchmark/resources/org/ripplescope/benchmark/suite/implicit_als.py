"""Times implicit's ALS on pairs.txt with the defaults of the method mf. The argument is the threads."""

import sys
import time

import numpy
import scipy.sparse
from implicit.cpu.als import AlternatingLeastSquares

pairs = numpy.loadtxt("pairs.txt", dtype=int)
adoptions = scipy.sparse.csr_matrix((numpy.ones(len(pairs), "f"), (pairs[:, 0], pairs[:, 1])))
model = AlternatingLeastSquares(
    factors=32, regularization=30, alpha=10, iterations=15, num_threads=int(sys.argv[1])
)
start = time.perf_counter()
model.fit(adoptions, show_progress=False)
print("seconds", time.perf_counter() - start)
