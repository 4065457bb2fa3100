package org.ripplescope.text;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.data.Cache;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Documents as runs of word ids. A document may be empty. Immutable. */
public final class Corpus {
  /**
   * A longer block has fewer words to look up for each token; shorter ones keep all threads busy.
   */
  private static final int SHORTEST_BLOCK = 256;

  private static final int LONGEST_BLOCK = 8192;
  private static final int BLOCKS_AT_ONCE = 32;

  /** A value in the tokens table repeats its token up to this many times. */
  private static final int MOST_REPEATS = 100;

  private final Texts vocabulary;
  private final int[] starts;
  private final int[] words;

  /** Takes the arrays over: document d is {@code words[starts[d]..starts[d + 1])}. */
  public Corpus(Texts vocabulary, int[] starts, int[] words) {
    this.vocabulary = vocabulary;
    this.starts = starts;
    this.words = words;
  }

  /** One document for each text, cut by {@link Words}. */
  public static Corpus of(Texts texts, Progress progress) {
    progress.stage(Message.of("text.stage.words"));
    return of(texts.size(), row -> Words.of(texts.get(row)), progress);
  }

  /** The stored form. */
  public record Packed(Texts vocabulary, int[] starts, int[] words) {}

  /** {@link #of(Texts, Progress)}, cut only once for each cache. */
  public static Corpus of(Texts texts, Cache cache, Progress progress) {
    return cached("words " + Words.VERSION, texts, cache, () -> of(texts, progress));
  }

  static Corpus cached(String recipe, Texts texts, Cache cache, Supplier<Corpus> cutting) {
    Packed packed =
        cache.get(
            recipe,
            texts,
            Packed.class,
            () -> {
              Corpus cut = cutting.get();
              return new Packed(cut.vocabulary, cut.starts, cut.words);
            });
    return new Corpus(packed.vocabulary(), packed.starts(), packed.words());
  }

  /** Documents whose words the caller supplies, from any thread. */
  public static Corpus of(int size, IntFunction<List<String>> document, Progress progress) {
    int length = Math.clamp(size / BLOCKS_AT_ONCE, SHORTEST_BLOCK, LONGEST_BLOCK);
    Vocabulary vocabulary = new Vocabulary();
    int[] starts = new int[size + 1];
    List<int[]> runs = new ArrayList<>();
    int done = 0;
    while (done < size) {
      int first = done;
      for (Corpus block :
          Parallel.map(
              Math.min(BLOCKS_AT_ONCE, Math.ceilDiv(size - first, length)),
              b -> {
                int from = first + b * length;
                return block(from, Math.min(length, size - from), document, progress);
              })) {
        int[] ids = progress.after(block).vocabulary.stream().mapToInt(vocabulary::id).toArray();
        for (int at = 0; at < block.words.length; at++) {
          block.words[at] = ids[block.words[at]];
        }
        runs.add(block.words);
        for (int d = 0; d < block.size(); d++, done++) {
          starts[done + 1] = Math.addExact(starts[done], block.length(d));
        }
      }
      progress.update((double) done / size);
    }
    IntBuffer words = IntBuffer.allocate(starts[size]);
    runs.forEach(words::put);
    return new Corpus(vocabulary.spellings.build(), starts, words.array());
  }

  /** Some documents with a vocabulary of their own, so that their strings are let go at once. */
  private static Corpus block(
      int from, int size, IntFunction<List<String>> document, Progress progress) {
    Vocabulary vocabulary = new Vocabulary();
    int[] starts = new int[size + 1];
    IntArrayList words = new IntArrayList();
    for (int d = 0; d < size; d++) {
      for (String word : progress.after(document.apply(from + d))) {
        words.add(vocabulary.id(word));
      }
      starts[d + 1] = words.size();
    }
    return new Corpus(vocabulary.spellings.build(), starts, words.toIntArray());
  }

  /**
   * Documents made of the rows of a tokens table. A token counts as often as its value says,
   * rounded up, and keeps its id.
   *
   * @param document the document of each row, usually {@code tokens.post()} or {@code
   *     tokens.user()}; a row with a missing one is left out
   */
  public static Corpus of(Tokens tokens, Ints document, int documents) {
    int[] starts = new int[tokens.size() + 1];
    IntArrayList words = new IntArrayList();
    for (int row = 0; row < tokens.size(); row++) {
      double value = tokens.value().has(row) ? tokens.value().get(row) : 1;
      for (int n = 0; n < Math.min(value, MOST_REPEATS); n++) {
        words.add(tokens.token().get(row));
      }
      starts[row + 1] = words.size();
    }
    return new Corpus(tokens.vocabulary(), starts, words.toIntArray()).merge(document, documents);
  }

  public Texts vocabulary() {
    return vocabulary;
  }

  /** The number of documents. */
  public int size() {
    return starts.length - 1;
  }

  /** The number of words in all documents. */
  public int tokens() {
    return words.length;
  }

  /** The position of the document's first word; {@code start(size())} is the end. */
  public int start(int document) {
    return starts[document];
  }

  public int length(int document) {
    return starts[document + 1] - starts[document];
  }

  /** The id of the word at a position. */
  public int word(int position) {
    return words[position];
  }

  /** A copy of the document's word ids. */
  public int[] document(int document) {
    return Arrays.copyOfRange(words, starts[document], starts[document + 1]);
  }

  /** For each word, the number of documents that have it. */
  public int[] documentFrequencies() {
    int[] frequency = new int[vocabulary.size()];
    int[] seenBefore = new int[vocabulary.size()];
    for (int d = 0; d < size(); d++) {
      for (int at = starts[d]; at < starts[d + 1]; at++) {
        if (seenBefore[words[at]] <= d) {
          seenBefore[words[at]] = d + 1;
          frequency[words[at]]++;
        }
      }
    }
    return frequency;
  }

  /**
   * Joins documents into groups, such as posts into their authors.
   *
   * @param group the group of each document; a document with a missing one is left out
   */
  public Corpus merge(Ints group, int groups) {
    int[] merged = new int[groups + 1];
    for (int d = 0; d < size(); d++) {
      if (group.has(d)) {
        merged[group.get(d) + 1] += length(d);
      }
    }
    Arrays.parallelPrefix(merged, Integer::sum);
    int[] next = merged.clone();
    int[] joined = new int[merged[groups]];
    for (int d = 0; d < size(); d++) {
      if (group.has(d)) {
        System.arraycopy(words, starts[d], joined, next[group.get(d)], length(d));
        next[group.get(d)] += length(d);
      }
    }
    return new Corpus(vocabulary, merged, joined);
  }

  /** The given documents, in the given order. */
  public Corpus select(int[] documents) {
    int[] kept = new int[documents.length + 1];
    for (int d = 0; d < documents.length; d++) {
      kept[d + 1] = kept[d] + length(documents[d]);
    }
    int[] chosen = new int[kept[documents.length]];
    for (int d = 0; d < documents.length; d++) {
      System.arraycopy(words, starts[documents[d]], chosen, kept[d], length(documents[d]));
    }
    return new Corpus(vocabulary, kept, chosen);
  }

  /** Some of the documents, whose tokens are this share of all. Where it ends, one is cut short. */
  public Corpus sample(double share, UniformRandomProvider random) {
    int[] order = IntStream.range(0, size()).toArray();
    ArraySampler.shuffle(random, order);
    int[] kept = new int[(int) Math.ceil(share * tokens())];
    IntArrayList ends = IntArrayList.of(0);
    for (int i = 0, at = 0; at < kept.length; i++) {
      int length = Math.min(length(order[i]), kept.length - at);
      System.arraycopy(words, starts[order[i]], kept, at, length);
      at += length;
      ends.add(at);
    }
    return new Corpus(vocabulary, ends.toIntArray(), kept);
  }

  /** These documents, then the other's, whose words keep their ids. */
  Corpus followedBy(Corpus other) {
    int[] ids = new IdIndex(other.vocabulary).findAll(vocabulary);
    Texts.Builder joint = new Texts.Builder();
    other.vocabulary.stream().forEach(joint::add);
    for (int word = 0; word < ids.length; word++) {
      if (ids[word] == Ints.MISSING) {
        ids[word] = joint.size();
        joint.add(vocabulary.get(word));
      }
    }
    int[] joined = Arrays.copyOf(starts, size() + other.starts.length);
    for (int d = 0; d <= other.size(); d++) {
      joined[size() + d] = tokens() + other.starts[d];
    }
    int[] both = new int[tokens() + other.tokens()];
    for (int at = 0; at < words.length; at++) {
      both[at] = ids[words[at]];
    }
    System.arraycopy(other.words, 0, both, tokens(), other.tokens());
    return new Corpus(joint.build(), joined, both);
  }

  /** Each document followed by the one of the same number in {@code other}. */
  public Corpus plus(Corpus other) {
    Vocabulary joint = new Vocabulary();
    Corpus[] parts = {this, other};
    int[][] ids = {
      Ints.missing(vocabulary.size()).toArray(), Ints.missing(other.vocabulary.size()).toArray()
    };
    int[] joined = new int[starts.length];
    IntArrayList both = new IntArrayList(tokens() + other.tokens());
    for (int d = 0; d < size(); d++) {
      for (int part = 0; part < parts.length; part++) {
        for (int word : parts[part].document(d)) {
          if (ids[part][word] == Ints.MISSING) {
            ids[part][word] = joint.id(parts[part].vocabulary.get(word));
          }
          both.add(ids[part][word]);
        }
      }
      joined[d + 1] = both.size();
    }
    return new Corpus(joint.spellings.build(), joined, both.toIntArray());
  }

  /** The same documents with only the meaningful words that at least {@code least} of them have. */
  public Corpus content(int least) {
    return content(least, Set.of());
  }

  /** As above, with {@code wanted} taken as meaningful too. */
  public Corpus content(int least, Set<String> wanted) {
    int[] frequency = documentFrequencies();
    int[] kept =
        IntStream.range(0, frequency.length)
            .filter(word -> frequency[word] >= least)
            .filter(
                word ->
                    Words.meaningful(vocabulary.get(word)) || wanted.contains(vocabulary.get(word)))
            .toArray();
    return translate(vocabulary.select(kept), word -> Arrays.binarySearch(kept, word));
  }

  /** The same documents in the ids of another vocabulary, without the words that it lacks. */
  public Corpus in(Texts other) {
    if (other.equals(vocabulary)) {
      return this;
    }
    int[] ids = new IdIndex(other).findAll(vocabulary);
    return translate(other, word -> ids[word]);
  }

  private Corpus translate(Texts other, IntUnaryOperator idOrNegative) {
    int[] ids = IntStream.range(0, vocabulary.size()).map(idOrNegative).toArray();
    int[] kept = new int[starts.length];
    IntArrayList translated = new IntArrayList(words.length);
    for (int d = 0; d < size(); d++) {
      for (int at = starts[d]; at < starts[d + 1]; at++) {
        if (ids[words[at]] >= 0) {
          translated.add(ids[words[at]]);
        }
      }
      kept[d + 1] = translated.size();
    }
    return new Corpus(other, kept, translated.toIntArray());
  }

  /** Numbers words as they first appear. */
  private static final class Vocabulary {
    final Texts.Builder spellings = new Texts.Builder();
    private final Object2IntOpenHashMap<String> ids = new Object2IntOpenHashMap<>();

    int id(String word) {
      int id = ids.getOrDefault(word, Ints.MISSING);
      if (id == Ints.MISSING) {
        id = ids.size();
        ids.put(word, id);
        spellings.add(word);
      }
      return id;
    }
  }
}
