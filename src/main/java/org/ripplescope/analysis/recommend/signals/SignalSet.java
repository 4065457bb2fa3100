package org.ripplescope.analysis.recommend.signals;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.Reason;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.RowSum;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

/** Signals over one catalogue. It shortlists the best items of each, and asks all about those. */
public final class SignalSet {
  private final Feed feed;
  private final Catalogue catalogue;
  private final List<Signal> signals;
  private final Map<Integer, Tally> common = new HashMap<>();

  /** Working arrays between two uses. They are large, so a model at rest does not hold them. */
  private final Queue<WeakReference<Scratch>> spare = new ConcurrentLinkedQueue<>();

  public SignalSet(Feed feed, Catalogue catalogue, List<Signal> signals) {
    this.feed = feed;
    this.catalogue = catalogue;
    this.signals = signals;
    for (int s = 0; s < signals.size(); s++) {
      if (signals.get(s).common().isPresent()) {
        common.put(s, Tally.Common.of(signals.get(s), catalogue));
      }
    }
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  /** The size of a user's history. */
  public int experience(int user) {
    return feed.history().length(user);
  }

  public List<Cue> cues() {
    return signals.stream().map(Signal::cue).toList();
  }

  /**
   * What {@code use} makes of each user's shortlist.
   *
   * @param length how many items each signal names on each shelf
   */
  public <T> List<T> shortlist(
      int[] users, IntUnaryOperator length, Function<Shortlist, T> use, Progress progress) {
    Scratch work = borrow();
    // Users without a history go together, since a block of them has little to solve.
    int[] order =
        Sorted.descending(IntStream.range(0, users.length), i -> Math.min(1, experience(users[i])));
    List<T> results = new ArrayList<>(Collections.nCopies(users.length, null));
    for (int first = 0; first < users.length; first += DenseMatrix.BLOCK) {
      int[] block = new int[Math.min(DenseMatrix.BLOCK, users.length - first)];
      int[] lengths = new int[block.length];
      for (int i = 0; i < block.length; i++) {
        block[i] = users[order[first + i]];
        lengths[i] = length.applyAsInt(block[i]);
      }
      work.begin(block, lengths, progress);
      for (int i = 0; i < block.length; i++) {
        progress.checkCancelled();
        results.set(order[first + i], use.apply(work.shortlist(block[i], i, lengths[i], null)));
      }
    }
    spare.add(new WeakReference<>(work));
    return results;
  }

  private Scratch borrow() {
    WeakReference<Scratch> used = spare.poll();
    Scratch work = used == null ? null : used.get();
    return work == null ? new Scratch() : work;
  }

  /** For each of the items, which must ascend, the amounts of a formula divided among sources. */
  List<List<Reason>> explain(int user, int[] items, SignalSum.Formula formula) {
    Scratch work = borrow();
    List<UserContext> reader = work.begin(new int[] {user}, new int[] {1}, Progress.NONE);
    Shortlist list = work.shortlist(user, 0, 1, items);
    List<List<Reason>> reasons =
        Stream.<List<Reason>>generate(ArrayList::new).limit(items.length).toList();
    for (int s = 0; s < signals.size(); s++) {
      double[] amounts = new double[items.length];
      formula.add(list, s, amounts);
      Signal signal = signals.get(s);
      SparseVector weights = signal.weights(reader, Progress.NONE).getFirst();
      for (int i = 0; i < items.length; i++) {
        int item = items[i];
        if (amounts[i] != 0) {
          SparseVector parts = weights.map((source, w) -> w * signal.basis().get(source, item));
          reasons
              .get(i)
              .add(Reason.divided(signal.cue(), amounts[i], signal.naming().apply(parts)));
        }
      }
    }
    return reasons;
  }

  /** The working arrays of one thread. */
  private final class Scratch {
    private final Map<Integer, RowSum> sums = new HashMap<>();
    private final Tally[] tallies = new Tally[signals.size()];
    private final BitSet marked = new BitSet(catalogue.size());

    Scratch() {
      for (int s = 0; s < tallies.length; s++) {
        Signal signal = signals.get(s);
        Tally shared = common.get(s);
        tallies[s] =
            shared != null
                ? shared
                : signal.blockwise().isPresent()
                    ? new BlockTally(signal.blockwise().get(), catalogue)
                    : new Tally.ByUser(signal, catalogue);
      }
    }

    List<UserContext> begin(int[] users, int[] lengths, Progress progress) {
      List<UserContext> readers = new ArrayList<>();
      for (int user : users) {
        readers.add(new UserContext(feed, user, sums));
      }
      for (Tally tally : tallies) {
        progress.checkCancelled();
        tally.begin(readers, lengths, progress);
      }
      return readers;
    }

    Shortlist shortlist(int user, int position, int length, int @Nullable [] given) {
      int[] barred = catalogue.barred().row(user).indices();
      float[] peaks = new float[tallies.length];
      for (int s = 0; s < tallies.length; s++) {
        tallies[s].turnTo(position, barred);
        for (int shelf = 0; shelf < catalogue.shelves(); shelf++) {
          if (catalogue.start(shelf) < catalogue.end(shelf)) {
            int[] best = tallies[s].best(shelf, length, barred);
            peaks[s] = Math.max(peaks[s], largest(tallies[s].values(best)));
            choose(best);
          }
        }
      }
      for (int shelf = 0; shelf < catalogue.shelves(); shelf++) {
        choose(first(shelf, length, barred));
      }
      int[] named = takeChosen();
      int[] items = given == null ? named : given;
      float[][] values = new float[tallies.length][];
      for (int s = 0; s < tallies.length; s++) {
        values[s] = tallies[s].values(items);
      }
      int old = Sorted.count(0, items.length, i -> items[i] < catalogue.end(Catalogue.OLD));
      return new Shortlist(user, items, old, values, peaks, experience(user));
    }

    /** These fill the list of a user about whom the signals say too little. */
    private int[] first(int shelf, int length, int[] barred) {
      int start = catalogue.start(shelf);
      int[] items =
          new int[(int) Math.min(catalogue.end(shelf) - start, (long) length + barred.length)];
      for (int i = 0; i < items.length; i++) {
        items[i] = start + i;
      }
      return Tally.allowed(items, length, barred);
    }

    private void choose(int[] items) {
      for (int item : items) {
        marked.set(item);
      }
    }

    private int[] takeChosen() {
      int[] items = new int[marked.cardinality()];
      for (int i = 0, item = -1; i < items.length; i++) {
        item = marked.nextSetBit(item + 1);
        items[i] = item;
      }
      marked.clear();
      return items;
    }

    private static float largest(float[] values) {
      float largest = 0;
      for (float value : values) {
        largest = value > largest ? value : largest;
      }
      return largest;
    }
  }
}
