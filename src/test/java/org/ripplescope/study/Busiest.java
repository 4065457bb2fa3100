package org.ripplescope.study;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/** All that a new study has to write. */
final class Busiest implements Study {
  static final Option<Integer> TOP = Option.whole("busiest.option.top", 2, 0, 100);

  @Override
  public String id() {
    return "busiest";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(TOP);
  }

  /** With nobody to list it never ends, so that it can be cancelled. */
  @Override
  public Report run(Inputs inputs, Options options, long seed, Progress progress) {
    while (options.get(TOP) == 0) {
      progress.checkCancelled();
      LockSupport.parkNanos(1_000_000);
    }
    Dataset data = inputs.dataset();
    double[] acts = new double[data.users().size()];
    data.interactions().user().stream().forEach(user -> acts[user]++);
    int[] top = Sorted.top(acts, acts.length, options.get(TOP));
    return Report.of(
        Table.over("busiest", top)
            .user("who", data.users(), user -> user)
            .help("busiest.user")
            .count("acts", user -> acts[user])
            .build("busiest", question(), summary()));
  }
}
