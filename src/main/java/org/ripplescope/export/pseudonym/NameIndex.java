package org.ripplescope.export.pseudonym;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ids and names of a project's users, in any letter case, and where a text has them. */
final class NameIndex {
  private static final String SEVERAL = "";

  /** A name this long is found inside a word too, as in a hashtag. */
  private static final int UNMISTAKABLE = 8;

  private static final int LEAST_DIGITS = 5;

  /** A number counts as an id if at most one in this many numbers of its length is one. */
  private static final int SPARSE = 1000;

  private final Codes codes;
  private final Set<String> vocabulary;

  /** The id behind each folded id or name. */
  private final Map<String, String> owners = new Object2ObjectOpenHashMap<>();

  /** By their first two characters, the lengths that keys have. */
  private final Int2ObjectOpenHashMap<BitSet> lengths = new Int2ObjectOpenHashMap<>();

  private final Int2IntOpenHashMap numbersByLength = new Int2IntOpenHashMap();
  private final @Nullable Map<String, String> numbered;
  private String @Nullable [] sorted;

  /**
   * @param vocabulary the program's own words, such as "positive", which a user may also be called
   * @param shortCodes whether pseudonyms are numbered in the order in which they are asked for
   */
  NameIndex(Codes codes, Set<String> vocabulary, boolean shortCodes) {
    numbered = shortCodes ? new HashMap<>() : null;
    this.codes = codes;
    this.vocabulary = vocabulary;
  }

  void add(String id, String name) {
    codes.of(id);
    index(id, id);
    index(name, id);
  }

  private void index(String spelling, String id) {
    String key = fold(spelling.strip());
    String earlier = key.isEmpty() ? id : owners.putIfAbsent(key, id);
    if (earlier == null) {
      if (key.length() > 1) {
        lengths.computeIfAbsent(start(key, 0), _ -> new BitSet()).set(key.length());
      }
      if (isNumber(key)) {
        numbersByLength.addTo(key.length(), 1);
      }
    } else if (!earlier.equals(id)) {
      owners.put(key, SEVERAL);
    }
  }

  /** The pseudonym of an id. */
  synchronized String ofId(String id) {
    if (id.isEmpty()) {
      return id;
    }
    if (numbered == null) {
      return codes.of(id);
    }
    String next = "U" + (numbered.size() + 1);
    return numbered.computeIfAbsent(id, _ -> next);
  }

  /**
   * The pseudonym of an id or a name. A name that nobody has, or that several have, gets its own.
   */
  String ofUser(String idOrName) {
    String owner = owners.getOrDefault(fold(idOrName), SEVERAL);
    return ofId(owner.equals(SEVERAL) ? idOrName : owner);
  }

  boolean knows(String idOrName) {
    return owners.containsKey(fold(idOrName.strip()));
  }

  boolean isVocabulary(String word) {
    return vocabulary.contains(fold(word));
  }

  /**
   * The length of the longest id or name that starts here in a folded text; 0 if there is none.
   *
   * @param distinctive whether to pass over those that could as well be a word or a quantity
   */
  int longestAt(String folded, int at, boolean distinctive) {
    BitSet known = at + 1 < folded.length() ? lengths.get(start(folded, at)) : null;
    if (known == null) {
      return 0;
    }
    boolean opens = isBoundary(folded, at);
    for (int n = known.previousSetBit(folded.length() - at);
        n > 0;
        n = known.previousSetBit(n - 1)) {
      boolean whole = opens && isBoundary(folded, at + n);
      if (whole || n >= UNMISTAKABLE) {
        String key = folded.substring(at, at + n);
        if (owners.containsKey(key)
            && (whole || !isNumber(key))
            && (!distinctive || isDistinctive(key))) {
          return n;
        }
      }
    }
    return 0;
  }

  /**
   * The whole id or name, in lower case, that was cut down to this; the start itself if several
   * begin so, and null if none does.
   */
  synchronized @Nullable String completed(String foldedStart) {
    if (sorted == null) {
      sorted = owners.keySet().stream().filter(key -> !isNumber(key)).toArray(String[]::new);
      Arrays.parallelSort(sorted);
    }
    int found = Arrays.binarySearch(sorted, foldedStart);
    int next = found < 0 ? -found - 1 : found + 1;
    if (next == sorted.length || !sorted[next].startsWith(foldedStart)) {
      return null;
    }
    boolean alone = next + 1 == sorted.length || !sorted[next + 1].startsWith(foldedStart);
    return alone ? sorted[next] : foldedStart;
  }

  /** Replacing the 12 of "12 May" would spoil the text, and betray the pseudonym of user 12. */
  private boolean isDistinctive(String key) {
    if (isNumber(key)) {
      return key.length() >= LEAST_DIGITS
          && (double) SPARSE * numbersByLength.get(key.length()) <= Math.pow(10, key.length());
    }
    boolean shortWord =
        key.length() == 2
            && kind(key.charAt(0)) == Kind.LETTER
            && kind(key.charAt(1)) == Kind.LETTER;
    return !shortWord && !vocabulary.contains(key);
  }

  /** Chinese has no spaces, so a name can begin and end anywhere in it. */
  static boolean isBoundary(String text, int at) {
    return at == 0
        || at == text.length()
        || kind(text.charAt(at)) == Kind.OTHER
        || kind(text.charAt(at)) != kind(text.charAt(at - 1));
  }

  /** In lower case, with every character in its place. */
  static String fold(String text) {
    char[] folded = text.toCharArray();
    for (int i = 0; i < folded.length; i++) {
      folded[i] = Character.toLowerCase(folded[i]);
    }
    return new String(folded);
  }

  private enum Kind {
    LETTER,
    DIGIT,
    OTHER
  }

  private static Kind kind(char c) {
    if (c >= '0' && c <= '9') {
      return Kind.DIGIT;
    }
    // Thai is the first of the scripts that are written without spaces.
    return c < '\u0E00' && Character.isLetter(c) ? Kind.LETTER : Kind.OTHER;
  }

  private static boolean isNumber(String key) {
    return key.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  private static int start(String text, int at) {
    return text.charAt(at) << Character.SIZE | text.charAt(at + 1);
  }
}
