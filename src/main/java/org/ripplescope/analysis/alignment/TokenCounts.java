package org.ripplescope.analysis.alignment;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoublePredicate;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;

/**
 * How often each account of both networks has each token: what a {@link TokenProfile} is made from.
 */
public final class TokenCounts {
  private TokenCounts() {}

  static SparseMatrix of(
      TokenProfile.Source source, NetworkPair networks, AccountTexts texts, Progress progress) {
    return switch (source) {
      case HOURS -> activity(networks, 1.0 / 24, _ -> true);
      case DAYS -> activity(networks, 1, _ -> true);
      case MONTHS -> activity(networks, 30, _ -> true);
      case ATTRIBUTES -> attributes(networks);
      case WORDS -> words(texts.words().merge(texts.author(), networks.size()));
      case PLACES -> words(texts.places().merge(texts.author(), networks.size()));
      case NAMES -> words(names(networks, progress));
    };
  }

  /** How often each document has each word. */
  public static SparseMatrix words(Corpus corpus) {
    SparseMatrix.Builder counts =
        new SparseMatrix.Builder(corpus.size(), corpus.vocabulary().size());
    for (int document = 0; document < corpus.size(); document++) {
      for (int word : corpus.document(document)) {
        counts.add(document, word, 1);
      }
    }
    return counts.build();
  }

  /** A token is a stretch of time with a role: acting, or being addressed. */
  public static SparseMatrix activity(NetworkPair networks, double days, DoublePredicate holds) {
    if (!networks.timed()) {
      return new SparseMatrix.Builder(networks.size(), 0).build();
    }
    ActivityLog acts = networks.acts();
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
    return counts.build().firstColumns(2 * bins.size());
  }

  /** A token of a post counts for whoever tagged it, or else for its author. */
  public static SparseMatrix attributes(NetworkPair networks) {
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

  private static Corpus names(NetworkPair networks, Progress progress) {
    int sizeA = networks.a().size();
    Texts inA = networks.a().dataset().users().name();
    Texts inB = networks.b().dataset().users().name();
    return Corpus.of(
        networks.size(),
        row -> pieces(row < sizeA ? inA.get(row) : inB.get(row - sizeA)),
        progress);
  }

  /** The runs of two and of three characters of a name, with its ends marked. */
  static List<String> pieces(String name) {
    StringBuilder marked = new StringBuilder("^");
    String plain = name.isEmpty() ? name : plain(name);
    for (int at = 0; at < plain.length(); at += Character.charCount(plain.codePointAt(at))) {
      if (Character.isLetterOrDigit(plain.codePointAt(at))) {
        marked.appendCodePoint(plain.codePointAt(at));
      }
    }
    marked.append('$');
    int[] letters = marked.codePoints().toArray();
    List<String> pieces = new ArrayList<>();
    for (int length = 2; length <= 3 && letters.length > 2; length++) {
      for (int at = 0; at + length <= letters.length; at++) {
        pieces.add(new String(letters, at, length));
      }
    }
    return pieces;
  }

  /** One spelling for texts that differ only in case, width or surrounding space. */
  static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }
}
