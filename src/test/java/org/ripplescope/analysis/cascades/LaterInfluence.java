package org.ripplescope.analysis.cascades;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.ranker.Ranker;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/**
 * The default's influence table, learned on the earlier half of the cascades and judged on the
 * later half by plain counts of known reposts. The top 100 are among the users of both halves.
 *
 * @param drawn the later reposts per appearance of the table's top 100
 * @param drawnByCounting the same for the top 100 by reposts per appearance
 * @param drawnBySmoothing and by reposts over (appearances + 0.25)
 * @param foretold the table's influence, averaged over the same later appearances
 * @param survivors of its top 20, with another seed and shuffled rows
 */
public record LaterInfluence(
    double drawn,
    double drawnByCounting,
    double drawnBySmoothing,
    double foretold,
    long survivors) {

  /** By user. */
  private record Counts(double[] reposts, double[] appearances) {
    static Counts of(Cascades cascades, int users, IntPredicate chosen) {
      Counts counts = new Counts(new double[users], new double[users]);
      for (int c : IntStream.range(0, cascades.count()).filter(chosen).toArray()) {
        for (int event = cascades.start(c); event < cascades.end(c); event++) {
          counts.appearances[cascades.user(event)]++;
          if (cascades.parent(event) != Ints.MISSING) {
            counts.reposts[cascades.user(cascades.start(c) + cascades.parent(event))]++;
          }
        }
      }
      return counts;
    }

    double mean(int[] users, IntToDoubleFunction total) {
      return IntStream.of(users).mapToDouble(total).sum()
          / IntStream.of(users).mapToDouble(user -> appearances[user]).sum();
    }
  }

  public static LaterInfluence of(Dataset data) {
    Cascades usable = CascadeData.usable(data);
    Cascades cascades = usable.select(usable.byStart());
    int half = cascades.count() / 2;
    int users = data.users().size();
    Counts early = Counts.of(cascades, users, c -> c < half);
    Counts late = Counts.of(cascades, users, c -> c >= half);
    int[] both =
        IntStream.range(0, users)
            .filter(user -> early.appearances[user] > 0 && late.appearances[user] > 0)
            .toArray();
    BitSet posts = Bits.of(IntStream.range(0, half).map(cascades::post));
    int[] rows =
        IntStream.range(0, data.interactions().size())
            .filter(row -> posts.get(data.interactions().post().get(row)))
            .toArray();
    Table table = table(data, rows, 1);
    Ints listed = ((Column.Text) table.column("user")).codes();
    double[] influence = new double[users];
    IntStream.range(0, table.rows())
        .forEach(row -> influence[listed.get(row)] = table.numbers("influence").get(row));
    int[] top = Sorted.top(both, user -> influence[user], 100);
    ToDoubleFunction<int[]> drawn = chosen -> late.mean(chosen, user -> late.reposts[user]);
    List<String> again = first(table(data, ArraySampler.shuffle(Streams.of(2), rows), 2));
    return new LaterInfluence(
        drawn.applyAsDouble(top),
        drawn.applyAsDouble(Sorted.top(both, u -> early.reposts[u] / early.appearances[u], 100)),
        drawn.applyAsDouble(
            Sorted.top(both, u -> early.reposts[u] / (early.appearances[u] + 0.25), 100)),
        late.mean(top, user -> influence[user] * late.appearances[user]),
        first(table).stream().filter(again::contains).count());
  }

  private static Table table(Dataset data, int[] rows, long seed) {
    Inputs inputs = Inputs.of(data.withInteractions(data.interactions().select(rows)));
    Report report =
        new Ranker()
            .fit(inputs, Options.DEFAULTS, seed, Progress.NONE)
            .report(inputs, Progress.NONE);
    return report.table("overall-influence").or(report::mainTable).orElseThrow();
  }

  private static List<String> first(Table table) {
    return IntStream.range(0, 20).mapToObj(table.column("user")::text).toList();
  }
}
