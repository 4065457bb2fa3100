package org.ripplescope.text;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Buckets;
import org.ripplescope.task.Progress;

/**
 * The words and hashtags that set one group of texts apart from the other groups, by the
 * log-likelihood ratio G² (Dunning 1993) of their share of all terms.
 *
 * <p>Repetition is no evidence, so a term counts once in a text, and a copied text once in a group.
 * A term is listed if three different texts have it, it is half again as common as elsewhere, and
 * G² is significant at 5% after Bonferroni's correction for all terms. Groups that do not differ
 * thus get no words. The cost is linear in the terms of all texts, whatever the number of groups.
 *
 * @param texts how many different texts with words the group has
 * @param words the most distinctive first
 * @param commonWords those in most texts, distinctive or not
 */
public record DistinctiveWords(
    int texts,
    List<Keyword> words,
    List<Keyword> hashtags,
    List<Keyword> commonWords,
    List<Keyword> commonHashtags) {
  private static final int LEAST_TEXTS = 3;
  private static final double LEAST_RATIO = 1.5;
  private static final double LEVEL = 0.05;

  /**
   * A word or a hashtag in one group.
   *
   * @param term its id in the corpus of the {@link DatasetWords}
   * @param texts how many of the group's different texts have it
   * @param ratio its share of the group's terms over its share elsewhere, where half a text stands
   *     in for none; NaN if no other group has words
   * @param score G², negative for a term that is rarer than elsewhere
   * @param distinctive whether it sets the group apart
   */
  public record Keyword(
      int term, String text, int texts, double ratio, double score, boolean distinctive) {}

  /**
   * The lists of every group, each with at most {@code most} terms.
   *
   * @param group the group of each text, the posts first and then the interactions; a text with a
   *     negative one is left out
   */
  public static List<DistinctiveWords> of(
      DatasetWords texts, IntUnaryOperator group, int groups, int most, Progress progress) {
    Corpus corpus = texts.corpus();
    int[] read =
        IntStream.range(0, corpus.size())
            .filter(text -> corpus.length(text) > 0 && group.applyAsInt(text) >= 0)
            .toArray();
    Buckets members =
        new Buckets(
            groups, read.length, i -> group.applyAsInt(read[i]), i -> texts.original(read[i]));
    Counter counter = new Counter(corpus);
    List<Counts> counts =
        IntStream.range(0, groups)
            .mapToObj(each -> progress.after(counter.count(members.of(each), each)))
            .toList();
    long tested = Arrays.stream(counter.totals).filter(total -> total >= LEAST_TEXTS).count();
    double z = new NormalDistribution().inverseCumulativeProbability(LEVEL / Math.max(1, tested));
    long all = counts.stream().mapToLong(Counts::sum).sum();
    return counts.stream()
        .map(each -> progress.after(each.ranked(texts, counter.totals, all, z * z, most)))
        .toList();
  }

  /** The texts of some keywords, with spaces between them. */
  public static String line(List<Keyword> keywords, int most) {
    return keywords.stream().limit(most).map(Keyword::text).collect(Collectors.joining(" "));
  }

  /** In how many of a group's texts each of its terms is. */
  private record Counts(int texts, int[] terms, int[] counts, long sum) {
    DistinctiveWords ranked(DatasetWords words, int[] totals, long all, double least, int most) {
      List<Keyword> keywords = new ArrayList<>();
      for (int i = 0; i < terms.length; i++) {
        if (counts[i] >= Math.min(LEAST_TEXTS, Math.ceilDiv(texts, 100))) {
          keywords.add(keyword(words, i, totals[terms[i]] - counts[i], all - sum, least));
        }
      }
      Predicate<Keyword> tag = keyword -> Hashtags.is(keyword.text);
      Predicate<Keyword> apart = Keyword::distinctive;
      return new DistinctiveWords(
          texts,
          top(keywords, apart.and(tag.negate()), Keyword::score, most),
          top(keywords, apart.and(tag), Keyword::score, most),
          top(keywords, tag.negate(), Keyword::texts, most),
          top(keywords, tag, Keyword::texts, most));
    }

    private Keyword keyword(DatasetWords words, int i, int elsewhere, long others, double least) {
      double share = (double) (counts[i] + elsewhere) / (sum + others);
      double score =
          2
              * (part(counts[i], sum * share)
                  + part(elsewhere, others * share)
                  + part((double) sum - counts[i], sum * (1 - share))
                  + part((double) others - elsewhere, others * (1 - share)));
      double ratio =
          others == 0 ? Double.NaN : (double) counts[i] / sum * others / Math.max(elsewhere, 0.5);
      double signed = Math.copySign(score, counts[i] - sum * share);
      return new Keyword(
          terms[i],
          words.corpus().vocabulary().get(terms[i]),
          counts[i],
          ratio,
          signed,
          counts[i] >= LEAST_TEXTS && ratio >= LEAST_RATIO && signed >= least);
    }

    private static double part(double seen, double expected) {
      return seen == 0 ? 0 : seen * Math.log(seen / expected);
    }

    private static List<Keyword> top(
        List<Keyword> all, Predicate<Keyword> wanted, ToDoubleFunction<Keyword> by, int most) {
      return all.stream()
          .filter(wanted)
          .sorted(Comparator.comparingDouble(by).reversed().thenComparing(Keyword::text))
          .limit(most)
          .toList();
    }
  }

  /** Counts one group after another in the same arrays. */
  private static final class Counter {
    final int[] totals;
    private final Corpus corpus;
    private final int[] counts;
    private final int[] lastVisit;
    private final int[] lastGroup;
    private int visit;

    Counter(Corpus corpus) {
      this.corpus = corpus;
      totals = new int[corpus.vocabulary().size()];
      counts = new int[totals.length];
      lastVisit = new int[totals.length];
      lastGroup = Ints.missing(corpus.size()).toArray();
    }

    Counts count(int[] originals, int group) {
      IntArrayList met = new IntArrayList();
      int before = visit;
      for (int text : originals) {
        if (lastGroup[text] != group) {
          lastGroup[text] = group;
          visit++;
          for (int at = corpus.start(text); at < corpus.start(text + 1); at++) {
            int term = corpus.word(at);
            if (lastVisit[term] != visit) {
              lastVisit[term] = visit;
              if (counts[term]++ == 0) {
                met.add(term);
              }
            }
          }
        }
      }
      int[] terms = met.toIntArray();
      int[] found = Arrays.stream(terms).map(term -> counts[term]).toArray();
      for (int term : terms) {
        totals[term] += counts[term];
        counts[term] = 0;
      }
      return new Counts(visit - before, terms, found, Arrays.stream(found).asLongStream().sum());
    }
  }
}
