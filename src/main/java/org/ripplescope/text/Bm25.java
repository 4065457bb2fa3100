package org.ripplescope.text;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Okapi BM25 over an inverted index, with k1 = 1.2, b = 0.75 and idf = ln(1 + (N - df + 0.5) / (df
 * + 0.5)). Empty documents count towards neither N nor the mean length. Immutable.
 *
 * <p>A query word also finds its English singular or plural, itself with a number, and the longer
 * Chinese words that contain it, so that a match does not hang on how a sentence was segmented. A
 * Chinese verb with its object also finds the object alone, at half the weight.
 */
public final class Bm25 {
  private static final double K1 = 1.2;
  private static final double B = 0.75;
  private static final double OBJECT_WEIGHT = 0.5;
  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}]+");

  private final Corpus corpus;
  private final List<String> spellings;
  private final int[] starts;

  /** For each word, the document of each of its occurrences. */
  private final int[] postings;

  private final long filled;

  public Bm25(Corpus corpus) {
    this.corpus = corpus;
    spellings = corpus.vocabulary().stream().toList();
    starts = new int[spellings.size() + 1];
    for (int at = 0; at < corpus.tokens(); at++) {
      starts[corpus.word(at) + 1]++;
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    int[] next = starts.clone();
    postings = new int[corpus.tokens()];
    for (int d = 0; d < corpus.size(); d++) {
      for (int at = corpus.start(d); at < corpus.start(d + 1); at++) {
        postings[next[corpus.word(at)]++] = d;
      }
    }
    filled = IntStream.range(0, corpus.size()).filter(d -> corpus.length(d) > 0).count();
  }

  /**
   * The words that are searched for, with their weights: no stop words, unless there are no others.
   */
  private static Map<String, Double> terms(String query) {
    List<String> all = Words.of(query);
    List<String> telling = all.stream().filter(word -> !Words.stop(word)).toList();
    Map<String, Double> terms = new LinkedHashMap<>();
    (telling.isEmpty() ? all : telling).forEach(word -> terms.put(word, 1.0));
    telling.stream()
        .flatMap(word -> Chinese.object(word).stream())
        .forEach(noun -> terms.putIfAbsent(noun, OBJECT_WEIGHT));
    return terms;
  }

  /** The score of every document; zero where it has no word of the query. */
  public double[] scores(String query) {
    double[] scores = new double[corpus.size()];
    int[] frequency = new int[corpus.size()];
    int[] found = new int[corpus.size()];
    double meanLength = (double) corpus.tokens() / filled;
    Set<String> typed = Set.copyOf(Arrays.asList(GAP.split(Words.normalise(query))));
    for (Map.Entry<String, Double> weighted : terms(query).entrySet()) {
      String term = weighted.getKey();
      int documents = 0;
      for (int word : forms(term, typed.contains(term))) {
        for (int at = starts[word]; at < starts[word + 1]; at++) {
          if (frequency[postings[at]]++ == 0) {
            found[documents++] = postings[at];
          }
        }
      }
      double idf = Math.log1p((filled - documents + 0.5) / (documents + 0.5));
      for (int i = 0; i < documents; i++) {
        int d = found[i];
        double damping = K1 * (1 - B + B * corpus.length(d) / meanLength);
        scores[d] += weighted.getValue() * idf * frequency[d] * (K1 + 1) / (frequency[d] + damping);
        frequency[d] = 0;
      }
    }
    return scores;
  }

  /** The scores divided by the largest; all zero when nothing matches. */
  public double[] relevance(String query) {
    double[] scores = scores(query);
    double best = Arrays.stream(scores).max().orElse(0);
    return best > 0 ? Arrays.stream(scores).map(score -> score / best).toArray() : scores;
  }

  /** A character that the segmenter cut from a longer query, as 买 from 买篮球, says too little. */
  private int[] forms(String term, boolean typedAlone) {
    IntStream words = IntStream.range(0, spellings.size());
    if (Chinese.is(term.charAt(0)) && (term.length() > 1 || typedAlone)) {
      return words.filter(word -> spellings.get(word).contains(term)).toArray();
    }
    Set<String> forms = Plurals.forms(term);
    return words
        .filter(word -> forms.contains(spellings.get(word)) || numbered(spellings.get(word), term))
        .toArray();
  }

  /** Whether a word is a name and a number, as iphone15 is. */
  private static boolean numbered(String word, String name) {
    return word.startsWith(name)
        && name.length() > 2
        && Character.isLetter(name.charAt(name.length() - 1))
        && word.chars().skip(name.length()).allMatch(Character::isDigit);
  }
}
