package org.ripplescope.analysis.alignment;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;

/**
 * One kind of token, such as words or hours of activity, as a unit vector for each account. A token
 * weighs ln(1 + count) · ln(1 + accounts / accounts that have it).
 */
public record Profile(Source source, SparseMatrix a, SparseMatrix b) {
  /** A token that more accounts have is too common to look candidates up by. */
  private static final int MOST_HOLDERS = 1000;

  /** What the tokens are. */
  public enum Source {
    HOURS,
    DAYS,
    MONTHS,
    ATTRIBUTES,
    WORDS,
    PLACES,
    NAMES
  }

  /** The profiles in which the two networks share a token. */
  public static List<Profile> all(Networks networks, Progress progress) {
    return among(networks, progress, Source.values());
  }

  /** The same without the times of activity. */
  public static List<Profile> timeless(Networks networks, Progress progress) {
    return among(networks, progress, Source.ATTRIBUTES, Source.WORDS, Source.PLACES, Source.NAMES);
  }

  /** The bytes that making the profiles of words, tokens and names takes. */
  public static double memory(Sizes sizes) {
    return 25 * (sizes.words() + sizes.commentWords() + sizes.tokens()) + 100 * sizes.users();
  }

  private static List<Profile> among(Networks networks, Progress progress, Source... sources) {
    Writings writings = Writings.of(networks, progress);
    return Parallel.map(
            sources.length,
            s -> {
              progress.checkCancelled();
              return of(
                  sources[s], networks, counts(sources[s], networks, writings, progress.quiet()));
            })
        .stream()
        .filter(Profile::shared)
        .toList();
  }

  private static SparseMatrix counts(
      Source source, Networks networks, Writings writings, Progress progress) {
    return switch (source) {
      case HOURS -> activity(networks, 1.0 / 24, _ -> true);
      case DAYS -> activity(networks, 1, _ -> true);
      case MONTHS -> activity(networks, 30, _ -> true);
      case ATTRIBUTES -> attributes(networks);
      case WORDS -> counts(writings.words().merge(writings.author(), networks.size()));
      case PLACES -> counts(writings.places().merge(writings.author(), networks.size()));
      case NAMES -> counts(names(networks, progress));
    };
  }

  /** Weighs counts that have a row for each account of both networks. */
  public static Profile of(Source source, Networks networks, SparseMatrix counts) {
    int[] holders = holders(counts);
    int sizeA = networks.a().size();
    SparseMatrix.Builder a = new SparseMatrix.Builder(sizeA, counts.columns());
    SparseMatrix.Builder b = new SparseMatrix.Builder(networks.b().size(), counts.columns());
    for (int row = 0; row < counts.rows(); row++) {
      for (int entry = counts.start(row); entry < counts.end(row); entry++) {
        int token = counts.column(entry);
        double count = counts.value(entry);
        double weight =
            Math.copySign(Math.log(1 + Math.abs(count)), count)
                * Math.log(1 + (double) counts.rows() / holders[token]);
        (row < sizeA ? a : b).add(row < sizeA ? row : row - sizeA, token, weight);
      }
    }
    return new Profile(source, a.build().unitRows(), b.build().unitRows());
  }

  /** How often each document has each word. */
  public static SparseMatrix counts(Corpus corpus) {
    SparseMatrix.Builder counts =
        new SparseMatrix.Builder(corpus.size(), corpus.vocabulary().size());
    for (int document = 0; document < corpus.size(); document++) {
      for (int word : corpus.document(document)) {
        counts.add(document, word, 1);
      }
    }
    return counts.build();
  }

  /**
   * For each row of one side, the {@code k} rows of the other with the highest sum of cosines.
   *
   * @param from the profiles of the side that asks
   * @param among the same profiles of the side that is searched
   */
  public static SparseVector[] nearest(
      int rows, List<SparseMatrix> from, List<SparseMatrix> among, int k, Progress progress) {
    SparseVector[] nearest = new SparseVector[rows];
    Arrays.fill(nearest, SparseVector.EMPTY);
    if (from.isEmpty()) {
      return nearest;
    }
    List<SparseMatrix> indexes = among.stream().map(SparseMatrix::transpose).toList();
    Rows.forEach(
        rows,
        () -> new Sums(among.getFirst().rows()),
        (sums, row) -> {
          for (int p = 0; p < from.size(); p++) {
            SparseMatrix own = from.get(p);
            for (int entry = own.start(row); entry < own.end(row); entry++) {
              if (indexes.get(p).length(own.column(entry)) <= MOST_HOLDERS) {
                sums.add(indexes.get(p), own.column(entry), own.value(entry));
              }
            }
          }
          nearest[row] = sums.drain().top(k, (_, sum) -> sum);
        },
        progress);
    return nearest;
  }

  /** For each account of A, the {@code k} of B that are most like it. */
  public static SparseVector[] nearest(
      Networks networks, List<Profile> profiles, int k, Progress progress) {
    List<Profile> sharp = profiles.stream().filter(p -> p.source != Source.MONTHS).toList();
    return nearest(
        networks.a().size(),
        sharp.stream().map(Profile::a).toList(),
        sharp.stream().map(Profile::b).toList(),
        k,
        progress);
  }

  /** One spelling for texts that differ only in case, width or surrounding space. */
  static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }

  /** Whether the two networks have a token in common. */
  public boolean shared() {
    int[] inA = holders(a);
    return IntStream.range(0, b.entries()).anyMatch(entry -> inA[b.column(entry)] > 0);
  }

  private static int[] holders(SparseMatrix matrix) {
    int[] holders = new int[matrix.columns()];
    for (int entry = 0; entry < matrix.entries(); entry++) {
      holders[matrix.column(entry)]++;
    }
    return holders;
  }

  /** A token is a stretch of time with a role: acting, or being addressed. */
  public static SparseMatrix activity(Networks networks, double days, DoublePredicate holds) {
    if (!networks.timed()) {
      return new SparseMatrix.Builder(networks.size(), 0).build();
    }
    Acts acts = networks.acts();
    Long2IntOpenHashMap bins = new Long2IntOpenHashMap();
    SparseMatrix.Builder counts = new SparseMatrix.Builder(networks.size(), 2 * acts.size());
    for (int act = 0; act < acts.size(); act++) {
      if (acts.time().has(act) && holds.test(acts.time().get(act))) {
        long bin = (long) (networks.day(acts.time().get(act)) / days);
        bins.putIfAbsent(bin, bins.size());
        counts.add(acts.source().get(act), 2 * bins.get(bin), 1);
        if (acts.target().has(act)) {
          counts.add(acts.target().get(act), 2 * bins.get(bin) + 1, 1);
        }
      }
    }
    return counts.build();
  }

  /** A token of a post counts for whoever tagged it, or else for its author. */
  public static SparseMatrix attributes(Networks networks) {
    Map<String, Integer> ids = new HashMap<>();
    int most =
        networks.sides().stream()
            .mapToInt(side -> side.dataset().tokens().vocabulary().size())
            .sum();
    SparseMatrix.Builder counts = new SparseMatrix.Builder(networks.size(), most);
    for (Accounts side : networks.sides()) {
      Tokens tokens = side.dataset().tokens();
      int[] id =
          tokens.vocabulary().stream()
              .mapToInt(word -> ids.computeIfAbsent(plain(word), _ -> ids.size()))
              .toArray();
      for (int row = 0; row < tokens.size(); row++) {
        int user = side.dataset().owner(row);
        double value = tokens.value().has(row) ? tokens.value().get(row) : 1;
        if (user != Ints.MISSING && value != 0) {
          counts.add(networks.offset(side) + user, id[tokens.token().get(row)], value);
        }
      }
    }
    return counts.build();
  }

  private static Corpus names(Networks networks, Progress progress) {
    int sizeA = networks.a().size();
    Texts inA = networks.a().dataset().users().name();
    Texts inB = networks.b().dataset().users().name();
    return Corpus.of(
        networks.size(),
        row -> pieces(row < sizeA ? inA.get(row) : inB.get(row - sizeA)),
        progress);
  }

  /** The runs of two and of three characters of a name, with its ends marked. */
  private static List<String> pieces(String name) {
    int[] letters =
        name.isEmpty()
            ? new int[0]
            : plain(name).codePoints().filter(Character::isLetterOrDigit).toArray();
    String marked = "^" + new String(letters, 0, letters.length) + "$";
    List<String> pieces = new ArrayList<>();
    for (int length = 2; length <= 3 && letters.length > 0; length++) {
      for (int at = 0; at + length <= marked.length(); at++) {
        pieces.add(marked.substring(at, at + length));
      }
    }
    return pieces;
  }
}
