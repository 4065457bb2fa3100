package org.ripplescope.text;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;

/**
 * Ranks the documents that match a {@link Query} by Okapi BM25, with k1 = 1.2, b = 0.75 and idf =
 * ln(1 + (N - df + 0.5) / (df + 0.5)). A phrase is one term. Empty documents count towards neither
 * N nor the mean length. Immutable.
 */
public final class Bm25 {
  private static final double K1 = 1.2;
  private static final double B = 0.75;

  private final Corpus corpus;
  private final List<String> spellings;
  private final IntFunction<String> texts;

  /**
   * @param corpus the words of {@code texts}
   */
  public Bm25(Corpus corpus, Texts texts) {
    this.corpus = corpus;
    this.texts = texts::get;
    spellings = corpus.vocabulary().stream().toList();
  }

  /** For documents that have words but no text, and so no punctuation to divide a phrase. */
  public Bm25(Corpus corpus) {
    this.corpus = corpus;
    spellings = corpus.vocabulary().stream().toList();
    texts = document -> String.join("", words(document));
  }

  /** The scores for any of the words in a text, without phrases or operators. */
  public double[] scores(String words) {
    String any = String.join(" ", Words.of(words));
    return any.isEmpty() ? new double[corpus.size()] : scores(Query.parse(any));
  }

  /** The score of every document, above zero just where it matches. */
  public double[] scores(Query query) {
    return scores(query, Ints.generate(corpus.size(), document -> document), corpus.size());
  }

  /** The scores divided by the largest; all zero when nothing matches. */
  public double[] relevance(Query query) {
    return scaled(scores(query));
  }

  /**
   * The relevance of groups of documents, such as each user's posts, each taken as one. Only the
   * terms in matching documents count.
   *
   * @param group the group of each document; a document with a missing one is left out
   */
  public double[] relevance(Query query, Ints group, int groups) {
    return scaled(scores(query, group, groups));
  }

  /** The documents that have a term to leave out, once for each such term. */
  public IntStream excluded(Query query) {
    return query.excluded().stream()
        .map(this::counts)
        .flatMapToInt(counts -> IntStream.range(0, counts.length).filter(d -> counts[d] > 0));
  }

  private double[] scores(Query query, Ints group, int groups) {
    Map<Term, int[]> counts = new HashMap<>();
    Stream.concat(query.wanted().stream(), query.excluded().stream())
        .forEach(term -> counts.computeIfAbsent(term, this::counts));
    int[] lengths = new int[groups];
    BitSet candidates = new BitSet();
    boolean onlyExcludes = query.wanted().isEmpty();
    int[][] all = counts.values().toArray(int[][]::new);
    for (int d = 0; d < corpus.size(); d++) {
      if (group.has(d)) {
        lengths[group.get(d)] += corpus.length(d);
        for (int[] count : all) {
          if (onlyExcludes || count[d] > 0) {
            candidates.set(d);
          }
        }
      }
    }
    int[] matches =
        candidates.stream()
            .filter(d -> query.accepts(term -> counts.computeIfAbsent(term, this::counts)[d] > 0))
            .toArray();
    double[] scores = new double[groups];
    if (onlyExcludes) {
      Arrays.stream(matches).forEach(d -> scores[group.get(d)] = 1);
    }
    long filled = Arrays.stream(lengths).filter(length -> length > 0).count();
    double meanLength = Arrays.stream(lengths).asDoubleStream().sum() / filled;
    for (Term term : query.wanted()) {
      int[] count = counts.computeIfAbsent(term, this::counts);
      int[] frequency = new int[groups];
      Arrays.stream(matches).forEach(d -> frequency[group.get(d)] += count[d]);
      int[] found = IntStream.range(0, groups).filter(g -> frequency[g] > 0).toArray();
      double idf = Math.log1p((filled - found.length + 0.5) / (found.length + 0.5));
      for (int g : found) {
        double damping = K1 * (1 - B + B * lengths[g] / meanLength);
        scores[g] += idf * frequency[g] * (K1 + 1) / (frequency[g] + damping);
      }
    }
    return scores;
  }

  /** A pass over the word ids, which takes less time than an inverted index does to build. */
  private int[] counts(Term term) {
    boolean[] begins = new boolean[spellings.size()];
    boolean[] holds = new boolean[spellings.size()];
    for (int word = 0; word < begins.length; word++) {
      begins[word] = term.mayBegin(spellings.get(word));
      holds[word] = begins[word] && term.within(spellings.get(word));
    }
    int[] counts = new int[corpus.size()];
    for (int d = 0; d < counts.length; d++) {
      boolean unsure = false;
      for (int at = corpus.start(d); at < corpus.start(d + 1); at++) {
        if (begins[corpus.word(at)]) {
          counts[d]++;
          unsure |= !holds[corpus.word(at)];
        }
      }
      if (unsure) {
        int document = d;
        counts[d] = term.count(words(d), () -> texts.apply(document));
      }
    }
    return counts;
  }

  private List<String> words(int document) {
    return Arrays.stream(corpus.document(document)).mapToObj(spellings::get).toList();
  }

  private static double[] scaled(double[] scores) {
    double best = Arrays.stream(scores).max().orElse(0);
    return best > 0 ? Arrays.stream(scores).map(score -> score / best).toArray() : scores;
  }
}
