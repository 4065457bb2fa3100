package org.ripplescope.synthetic;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** Whether the accounts that were not anchors are matched to the right person. */
public final class MatchRecovery {
  private static final String ID = "true-matches";
  public static final Recovery<AlignmentModel> RECOVERY =
      Recovery.of(ID, (model, data, _) -> of(model, data));

  /** What became of an account; the first three have a counterpart. */
  private enum Fate {
    FOUND,
    MISSED,
    MISTAKEN,
    LEFT_ALONE,
    INVENTED
  }

  private MatchRecovery() {}

  private static Assessment of(AlignmentModel model, Dataset data) {
    Optional<Texts> column = data.users().extras().find(Truth.MATCH);
    if (column.isEmpty()) {
      return Assessment.NONE;
    }
    int[] rows = new IdIndex(data.users().id()).findAll(model.idsA());
    int[] truth = new IdIndex(model.idsB()).findAll(column.get().select(rows));
    Pairs known = model.known();
    long contradicted =
        Arrays.stream(known.accountsOfA()).filter(a -> known.ofA(a) != truth[a]).count();
    if (contradicted > 0) {
      return Recovery.note(
          Message.of("recovery.matches.other-anchors", contradicted, known.size()));
    }
    Pairs matches = model.matches();
    double[] counts = new double[Fate.values().length];
    Arrays.stream(model.open()).forEach(a -> counts[fate(matches.ofA(a), truth[a]).ordinal()]++);
    long findable = Arrays.stream(model.open()).filter(a -> truth[a] != Ints.MISSING).count();
    if (findable == 0) {
      return Assessment.NONE;
    }
    Texts fates =
        Texts.worded(
            Stream.of(Fate.values())
                .map(fate -> Message.of("recovery.matches." + Names.of(fate)))
                .toList());
    Bars.Series series = Bars.Series.of(Message.NONE, Doubles.of(counts));
    return Recovery.scored(
        ID,
        counts[Fate.FOUND.ordinal()] / findable,
        Message.of("recovery.matches.caption"),
        Bars.of(fates, Axis.linear("recovery.matches.accounts"), List.of(series)));
  }

  private static Fate fate(int matched, int truth) {
    if (truth == Ints.MISSING) {
      return matched == Ints.MISSING ? Fate.LEFT_ALONE : Fate.INVENTED;
    }
    return matched == truth ? Fate.FOUND : matched == Ints.MISSING ? Fate.MISSED : Fate.MISTAKEN;
  }
}
