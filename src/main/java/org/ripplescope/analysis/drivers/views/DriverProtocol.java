package org.ripplescope.analysis.drivers.views;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.DriverAnalysis;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.paper.PaperMethods;
import org.ripplescope.analysis.drivers.paper.Rankings;
import org.ripplescope.analysis.drivers.simulation.Reach;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/** Nothing is held out: every driver set is simulated on the whole network, in the same worlds. */
public final class DriverProtocol implements Protocol<DriverModel> {
  @Override
  public List<Metric> metrics() {
    return Stream.of("reach", "exposed", "reposters", "estimate", "certificate")
        .map(id -> new Metric(DriverAnalysis.ID, "simulation", id, true))
        .toList();
  }

  @Override
  public List<Fold<DriverModel>> folds(Inputs inputs, Holdout holdout, Options options, long seed) {
    if (holdout.given()) {
      throw InputException.of("drivers.no-split");
    }
    return List.of(new Whole(inputs));
  }

  /** A run's report has its own simulation. */
  @Override
  public Optional<Fold<DriverModel>> check(Inputs inputs, Options options, long seed) {
    return Optional.empty();
  }

  @Override
  public List<Candidate> companions(List<Candidate> chosen, Inputs inputs) {
    Candidate trivial = new Candidate(Rankings.FOLLOWERS.id(), Map.of());
    return chosen.contains(trivial) ? List.of() : List.of(trivial);
  }

  @Override
  public Report contrast(SequencedMap<Candidate, List<Assessment>> trials) {
    return Contrast.of(trials);
  }

  private record Whole(Inputs training) implements Fold<DriverModel> {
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
      Map<String, Double> scores = new LinkedHashMap<>();
      scores.put("reach", total.reach().value());
      scores.put("exposed", total.exposed().value());
      scores.put("reposters", total.reposters().value());
      scores.put("estimate", card.estimate());
      model.certificate().ifPresent(proof -> scores.put("certificate", proof.share()));
      Report report =
          new Report(
              List.of(), campaign.notes(), List.of(card.table(), card.curve(), card.activation()));
      if (model.method().equals(PaperMethods.LEAST_OVERLAP.id())) {
        report =
            report
                .and(PaperTables.of(campaign, options, progress.slice(0.7, 1)))
                .and(Report.of(card.singles()));
      }
      return new Assessment(
          scores, drivers.length > 1 ? report.and(Report.of(card.overlap(progress))) : report);
    }
  }
}
