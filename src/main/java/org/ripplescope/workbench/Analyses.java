package org.ripplescope.workbench;

import java.util.List;
import java.util.stream.Collectors;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.alignment.AlignmentAnalysis;
import org.ripplescope.analysis.cascades.CascadeAnalysis;
import org.ripplescope.analysis.drivers.DriverAnalysis;
import org.ripplescope.analysis.opinion.OpinionAnalysis;
import org.ripplescope.analysis.recommend.RecommendAnalysis;
import org.ripplescope.task.InputException;

/** The questions that Ripplescope answers. */
public final class Analyses {
  public static final List<Analysis<?>> ALL =
      List.of(
          new CascadeAnalysis(),
          new OpinionAnalysis(),
          new DriverAnalysis(),
          new RecommendAnalysis(),
          new AlignmentAnalysis());

  private Analyses() {}

  public static Analysis<?> named(String id) {
    for (Analysis<?> analysis : ALL) {
      if (analysis.id().equalsIgnoreCase(id)) {
        return analysis;
      }
    }
    String ids = ALL.stream().map(Analysis::id).collect(Collectors.joining(", "));
    throw InputException.of("workbench.analysis.unknown", id, ids);
  }
}
