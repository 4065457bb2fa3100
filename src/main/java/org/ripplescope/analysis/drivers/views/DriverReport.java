package org.ripplescope.analysis.drivers.views;

import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.ChosenDrivers;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.analysis.drivers.TypedList;
import org.ripplescope.analysis.drivers.paper.PaperMethods;
import org.ripplescope.data.Dataset;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.spread.Reach;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** All that a run shows of its drivers. */
public final class DriverReport {
  private static final int MOST_MAPPED = 1500;
  private static final int MOST_LISTED = 100_000;

  private DriverReport() {}

  public static Report of(DriverModel model, Dataset data, Progress progress) {
    Campaign campaign = model.campaign(data, progress.slice(0, 0.1));
    int[] drivers = model.driversAmong(campaign.users());
    Options options = model.options();
    Scorecard card =
        Scorecard.of(campaign, drivers, options, model.seed(), progress.slice(0.1, 0.45));
    Report report =
        card.summary(
                Quota.of(campaign.data(), options),
                options,
                model.seed(),
                progress.slice(0.45, 0.6))
            .and(certificate(model))
            .and(limits(model))
            .and(card.gains(), card.curve(), card.activation(), card.singles());
    if (drivers.length > 1) {
      report = report.and(card.overlap(progress));
    }
    if (PaperMethods.takesCandidates(model.method())) {
      report = report.and(PaperTables.of(campaign, options, progress.slice(0.6, 0.8)));
    }
    Reach reach = card.reach();
    double[] priority = new double[data.users().size()];
    Arrays.setAll(priority, user -> 10 * reach.repostChance()[user] + reach.exposureChance()[user]);
    Arrays.stream(drivers).forEach(driver -> priority[driver] = Double.MAX_VALUE);
    progress.stage(Message.of("drivers.stage.layout"));
    SpreadMap map = new SpreadMap(campaign, priority, MOST_MAPPED, progress.slice(0.8, 1));
    return report.and(map.chances(drivers, reach), audience(campaign, reach, priority));
  }

  private static Report certificate(DriverModel model) {
    return model
        .certificate()
        .map(proof -> certificate(proof, model.options()))
        .orElse(Report.EMPTY);
  }

  private static Report certificate(ChosenDrivers.Certificate proof, Options options) {
    boolean free =
        options.get(DriverOptions.FORCE).isEmpty() && options.get(DriverOptions.EXCLUDE).isEmpty();
    // Rounded down, so that it never claims more than is shown.
    double percent = Math.floor(100 * proof.share());
    Report.Fact fact =
        new Report.Fact(
            Message.of(free ? "drivers.certificate" : "drivers.certificate.allowed"),
            Message.of("drivers.certificate.value", percent),
            Message.of(
                "drivers.certificate.help",
                percent,
                Message.of(free ? "drivers.certificate.any" : "drivers.certificate.within"),
                Math.round(1 / proof.delta()),
                proof.sets()));
    return new Report(
        List.of(fact),
        proof.attained() ? List.of() : List.of(Message.of("drivers.note.capped", proof.sets())),
        List.of());
  }

  /** Where the data or the options left a method less choice than the user may think. */
  private static Report limits(DriverModel model) {
    int k = model.options().get(DriverOptions.K);
    int chosen = model.drivers().size();
    if (chosen < k && !model.method().equals(TypedList.ID)) {
      return Report.EMPTY.withNote(Message.of("drivers.note.few", chosen, k));
    }
    return PaperMethods.takesCandidates(model.method())
            && k >= model.options().get(PaperMethods.CANDIDATES)
        ? Report.EMPTY.withNote(Message.of("drivers.note.no-choice"))
        : Report.EMPTY;
  }

  private static Table audience(Campaign campaign, Reach reach, double[] priority) {
    int[] rows = Sorted.top(priority, MOST_LISTED);
    return Table.over("drivers.column", rows)
        .user("user", campaign.users(), user -> user)
        .names(campaign.users())
        .share("repost_chance", user -> reach.repostChance()[user])
        .share("exposure_chance", user -> reach.exposureChance()[user])
        .count("followers", campaign.channels().followers()::degree)
        .share("interest", campaign::interestOf)
        .onlyIf(campaign.interest() != null)
        .build("audience", "drivers.table.audience", rows.length, priority.length);
  }
}
