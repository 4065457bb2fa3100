package org.ripplescope.analysis.drivers.scoring;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.paper.PaperMethods;
import org.ripplescope.analysis.drivers.views.PaperTables;
import org.ripplescope.analysis.drivers.views.Scorecard;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.spread.Reach;
import org.ripplescope.task.Progress;

/** The whole network, on which a driver set is simulated. */
record DriverFold(Inputs training) implements Fold<DriverModel> {
  @Override
  public double testToTrainingRatio() {
    return 0;
  }

  @Override
  public Assessment assess(DriverModel model, Options options, long seed, Progress progress) {
    Campaign campaign = model.campaign(training.dataset(), progress.slice(0, 0.1));
    int[] drivers = model.driversAmong(campaign.users());
    Scorecard card = Scorecard.of(campaign, drivers, options, seed, progress.slice(0.1, 0.7));
    Reach.Step total = card.reach().total();
    Map<DriverMetric, Double> scores = new EnumMap<>(DriverMetric.class);
    scores.put(DriverMetric.REACH, total.reach().value());
    scores.put(DriverMetric.EXPOSED, total.exposed().value());
    scores.put(DriverMetric.REPOSTERS, total.reposters().value());
    scores.put(DriverMetric.ESTIMATE, card.estimate());
    model.certificate().ifPresent(proof -> scores.put(DriverMetric.CERTIFICATE, proof.share()));
    Report report =
        new Report(
            List.of(), campaign.notes(), List.of(card.table(), card.curve(), card.activation()));
    if (model.method().equals(PaperMethods.LEAST_OVERLAP.id())) {
      report =
          report.and(PaperTables.of(campaign, options, progress.slice(0.7, 1))).and(card.singles());
    }
    return Assessment.of(scores, drivers.length > 1 ? report.and(card.overlap(progress)) : report);
  }
}
