package org.ripplescope.analysis.cascades.baselines;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.AbstractMethod;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.MemberState;
import org.ripplescope.analysis.cascades.SparseScores;
import org.ripplescope.analysis.cascades.TrainingCoverage;
import org.ripplescope.analysis.cascades.TypicalSize;
import org.ripplescope.analysis.cascades.influence.Influence;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.analysis.cascades.views.CascadeReport;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/**
 * The trivial baseline of all four tasks: the most active user is next, everybody reposts the root,
 * every cascade reaches the same size, and influence is reposts counted per appearance.
 */
public final class Popularity extends AbstractMethod<CascadeModel> {
  public static final String ID = "popularity";

  public Popularity() {
    super(ID, List.of());
  }

  @Override
  public double memory(Sizes sizes, Options options) {
    return CascadeData.memory(sizes);
  }

  @Override
  public CascadeModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    CascadeData data = CascadeData.of(inputs, options, seed).oneClass();
    return new Counted(
        data.coverage(), Ints.of(data.appearances()), TypicalSize.of(data.cascades()));
  }

  @Override
  public CascadeModel restore(ModelState state) {
    return new Counted(
        TrainingCoverage.restore(state.part("coverage")),
        Ints.of(state.ints("appearances")),
        new TypicalSize(Ints.of(state.ints("sizes"))));
  }

  private record Counted(TrainingCoverage coverage, Ints appearances, TypicalSize size)
      implements CascadeModel {

    @Override
    public double rate(int from, int to, int sentiment) {
      return (double) appearances.get(to) / coverage.posts().size();
    }

    @Override
    public CascadeState newCascade(int sentiment) {
      return new MemberState() {
        @Override
        public void scoreNext(double time, double[] scores) {
          Arrays.setAll(scores, user -> rate(user, user, sentiment));
        }

        @Override
        public Optional<SparseScores> scoreNextSparsely(double time) {
          return Optional.of(SparseScores.outside(members, user -> rate(user, user, sentiment)));
        }

        @Override
        public void scoreParents(int user, double time, double[] scores) {
          for (int member = 0; member < members.size(); member++) {
            scores[member] = 1.0 / (member + 1);
          }
        }

        @Override
        public double expectedSize() {
          return size.after(members.size());
        }
      };
    }

    @Override
    public Report report(Inputs inputs, Progress progress) {
      int[] order =
          Sorted.descending(
              IntStream.range(0, appearances.size()).filter(u -> appearances.get(u) > 0),
              appearances::get);
      Table activity =
          Table.over("cascades.activity", order)
              .coded("user", Role.USER, users(), user -> user)
              .count("cascades", appearances::get)
              .build("activity", "cascades.activity");
      CascadeData data = CascadeData.of(inputs, Options.DEFAULTS, 0).oneClass();
      return CascadeReport.ofTotals(this, data, "cascades.counted", totals(), progress)
          .and(activity);
    }

    private LisFactors totals() {
      LisFactors totals =
          new LisFactors(1, new float[appearances.size()], new float[appearances.size()]);
      for (int user = 0; user < appearances.size(); user++) {
        totals.susceptibility()[user] = (float) rate(user, user, Ints.MISSING);
      }
      return totals;
    }

    @Override
    public Influence influence(RepostCounts counts, Progress progress) {
      return Influence.counted(counts);
    }

    @Override
    public ModelState state() {
      return ModelState.empty(1)
          .with("coverage", coverage.state())
          .with("appearances", appearances.toArray())
          .with("sizes", size.sizes().toArray());
    }
  }
}
