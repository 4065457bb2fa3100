package org.ripplescope.analysis.recommend.signals;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import org.ripplescope.math.Products;
import org.ripplescope.math.RowSum;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

/** Signals over one catalogue. It shortlists the best items of each, and asks all about those. */
public final class SignalSet {
  private final Feed feed;
  private final Catalogue catalogue;
  private final List<Signal> signals;
  private final Map<Integer, Common> common = new HashMap<>();

  /** A signal that is the same for everybody, with its positive items on each shelf in order. */
  private record Common(float[] values, List<int[]> order) {}

  public SignalSet(Feed feed, Catalogue catalogue, List<Signal> signals) {
    this.feed = feed;
    this.catalogue = catalogue;
    this.signals = signals;
    for (int s = 0; s < signals.size(); s++) {
      Signal signal = signals.get(s);
      if (signal.common().isPresent()) {
        RowSum tally = new RowSum(catalogue.size());
        tally.set(signal.common().get(), signal.basis());
        List<int[]> order =
            IntStream.range(0, catalogue.shelves())
                .mapToObj(i -> tally.top(catalogue.start(i), catalogue.end(i), catalogue.size()))
                .toList();
        float[] sums = tally.sums();
        order.forEach(
            items -> IntArrays.mergeSort(items, (a, b) -> Float.compare(sums[b], sums[a])));
        common.put(s, new Common(sums, order));
      }
    }
  }

  public Catalogue catalogue() {
    return catalogue;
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
    Scratch work = new Scratch();
    List<T> results = new ArrayList<>();
    for (int first = 0; first < users.length; first += DenseMatrix.BLOCK) {
      int[] block =
          Arrays.copyOfRange(users, first, Math.min(users.length, first + DenseMatrix.BLOCK));
      List<Filler> fillers = work.fillers(block, progress);
      for (int i = 0; i < block.length; i++) {
        progress.checkCancelled();
        work.tally(block[i], fillers, i);
        results.add(use.apply(work.shortlist(block[i], length.applyAsInt(block[i]), null)));
      }
    }
    return results;
  }

  /** For each of the items, which must ascend, the amounts of a formula divided among sources. */
  List<List<Reason>> explain(int user, int[] items, SignalSum.Formula formula) {
    Scratch work = new Scratch();
    work.tally(user, work.fillers(new int[] {user}, Progress.NONE), 0);
    List<UserContext> reader = work.readers(new int[] {user});
    Shortlist list = work.shortlist(user, 1, items);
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

  /** Gives a tally the scores of one signal for the user at a position in a block. */
  private interface Filler {
    void fill(RowSum tally, int position);
  }

  /** The working arrays of one thread. */
  private final class Scratch {
    private final Map<Integer, RowSum> scratch = new HashMap<>();
    private final Map<Integer, RowSum> tallies = new HashMap<>();
    private final BitSet barred = new BitSet(catalogue.size());
    private final BitSet chosen = new BitSet(catalogue.size());

    List<UserContext> readers(int[] users) {
      return Arrays.stream(users).mapToObj(user -> new UserContext(feed, user, scratch)).toList();
    }

    List<Filler> fillers(int[] users, Progress progress) {
      List<UserContext> readers = readers(users);
      return signals.stream().map(s -> progress.after(filler(s, readers, progress))).toList();
    }

    private static Filler filler(Signal signal, List<UserContext> readers, Progress progress) {
      if (signal.scorer().isPresent()) {
        DenseMatrix scores = Products.transpose(signal.scorer().get().score(readers, progress));
        return (tally, position) -> tally.copy(scores, position);
      }
      List<SparseVector> weights = signal.weights(readers, progress);
      return (tally, position) -> tally.set(weights.get(position), signal.basis());
    }

    private RowSum tallyOf(int signal) {
      return tallies.computeIfAbsent(signal, _ -> new RowSum(catalogue.size()));
    }

    void tally(int user, List<Filler> fillers, int position) {
      int[] known = catalogue.barred().row(user).indices();
      barred.clear();
      for (int item : known) {
        barred.set(item);
      }
      for (int s = 0; s < signals.size(); s++) {
        if (!common.containsKey(s)) {
          RowSum tally = tallyOf(s);
          fillers.get(s).fill(tally, position);
          for (int item : known) {
            tally.sums()[item] = 0;
          }
        }
      }
    }

    Shortlist shortlist(int user, int length, int @Nullable [] given) {
      chosen.clear();
      float[][] sums = new float[signals.size()][];
      float[] peaks = new float[signals.size()];
      for (int s = 0; s < signals.size(); s++) {
        Common shared = common.get(s);
        sums[s] = shared == null ? tallyOf(s).sums() : shared.values();
        for (int shelf = 0; shelf < catalogue.shelves(); shelf++) {
          int[] best =
              shared == null
                  ? tallyOf(s).top(catalogue.start(shelf), catalogue.end(shelf), length)
                  : allowed(shared.order().get(shelf), length);
          for (int item : best) {
            chosen.set(item);
            peaks[s] = Math.max(peaks[s], sums[s][item]);
          }
        }
      }
      // These fill the list of a user about whom the signals say too little.
      for (int shelf = 0; shelf < catalogue.shelves(); shelf++) {
        int item = barred.nextClearBit(catalogue.start(shelf));
        for (int n = 0; n < length && item < catalogue.end(shelf); n++) {
          chosen.set(item);
          item = barred.nextClearBit(item + 1);
        }
      }
      int[] items = given == null ? chosen.stream().toArray() : given;
      float[][] values = new float[signals.size()][];
      Arrays.setAll(values, s -> gather(sums[s], items));
      int old = Sorted.count(0, items.length, i -> items[i] < catalogue.end(Catalogue.OLD));
      return new Shortlist(user, items, old, values, peaks, feed.history().length(user));
    }

    private static float[] gather(float[] sums, int[] items) {
      float[] values = new float[items.length];
      for (int i = 0; i < items.length; i++) {
        values[i] = sums[items[i]];
      }
      return values;
    }

    private int[] allowed(int[] order, int length) {
      IntArrayList kept = new IntArrayList();
      for (int i = 0; i < order.length && kept.size() < length; i++) {
        if (!barred.get(order[i])) {
          kept.add(order[i]);
        }
      }
      return kept.toIntArray();
    }
  }
}
