package org.ripplescope.study.drivers;

import static org.ripplescope.study.UserResults.cell;
import static org.ripplescope.study.UserResults.percent;
import static org.ripplescope.study.UserResults.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SequencedMap;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.analysis.drivers.TypedList;
import org.ripplescope.analysis.drivers.paper.PaperMethods;
import org.ripplescope.analysis.drivers.paper.Rankings;
import org.ripplescope.analysis.drivers.sampling.ReverseSampling;
import org.ripplescope.analysis.drivers.scoring.DriverProtocol;
import org.ripplescope.analysis.drivers.views.DriverReport;
import org.ripplescope.analysis.drivers.views.NamedMoment;
import org.ripplescope.analysis.drivers.views.Scorecard;
import org.ripplescope.data.Dataset;
import org.ripplescope.lesson.Lessons;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.study.AbstractAnalysis;
import org.ripplescope.study.Recurrence;
import org.ripplescope.study.UserResults;
import org.ripplescope.synthetic.Generators;
import org.ripplescope.synthetic.ReachRecovery;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Whom should we ask to post it? */
public final class DriverAnalysis extends AbstractAnalysis<DriverModel> {
  public static final String ID = "drivers";

  public DriverAnalysis() {
    super(
        ID,
        List.of(
            ReverseSampling.METHOD,
            PaperMethods.LEAST_OVERLAP,
            PaperMethods.LARGEST_GAIN,
            PaperMethods.TOP_C,
            PaperMethods.INFLUENTIAL_RANK,
            Rankings.PAGERANK,
            Rankings.TWITTER_RANK,
            Rankings.FOLLOWERS,
            TypedList.METHOD),
        DriverOptions.ALL,
        new DriverProtocol(),
        new Teaching<>(Lessons::drivers, Generators::drivers, ReachRecovery.RECOVERY));
  }

  @Override
  public Optional<Message> lack(Dataset dataset) {
    return Campaign.lack(dataset);
  }

  @Override
  public Map<Option<?>, DatasetRows> selectionOptions() {
    return Map.of(DriverOptions.EXCLUDE, DatasetRows.USERS);
  }

  @Override
  public Optional<Message> weakness(Dataset dataset) {
    return dataset.follows().size() > 0 || !dataset.interactions().post().anyPresent()
        ? Optional.empty()
        : Recurrence.weakness(dataset);
  }

  @Override
  public Report report(DriverModel model, Inputs inputs, Progress progress) {
    return DriverReport.of(model, inputs.dataset(), progress);
  }

  @Override
  public double reportMemory(Sizes sizes, Options options) {
    // The report is mostly the scoring, which the methods count.
    return 0;
  }

  /** What the first {@code top} drivers reach in a dataset. */
  @Override
  public Report predict(DriverModel model, Inputs inputs, int top, Progress progress) {
    Campaign campaign = model.campaign(inputs.dataset(), progress.slice(0, 0.3));
    int[] known = model.driversAmong(campaign.users());
    if (known.length == 0) {
      throw InputException.of("drivers.predict.none");
    }
    Report report = score(model, campaign, Sorted.first(top, known), progress);
    int absent = model.drivers().size() - known.length;
    return absent == 0 ? report : report.withNote(Message.of("drivers.predict.absent", absent));
  }

  /** What a typed list of users reaches. */
  @Override
  public List<String> highlights() {
    return List.of("gains", "drivers", "reach-by-k", "network", "recovered");
  }

  @Override
  public Report about(DriverModel model, Inputs inputs, String subject, Progress progress) {
    if (NamedMoment.isMeant(subject)) {
      return Report.of(NamedMoment.figure(model, inputs.dataset(), subject, progress));
    }
    Campaign campaign = model.campaign(inputs.dataset(), progress.slice(0, 0.3));
    return score(model, campaign, TypedList.read(subject, campaign.users()), progress);
  }

  /** The run's forced and excluded users may be missing from other data, so none are. */
  private static Report score(
      DriverModel model, Campaign campaign, int[] drivers, Progress progress) {
    return Scorecard.of(campaign, drivers, model.options(), model.seed(), progress.slice(0.3, 0.8))
        .summary(Quota.of(drivers.length), model.options(), model.seed(), progress.slice(0.8, 1));
  }

  @Override
  public Map<String, String> settingsOnGenerated(String query, String anchors) {
    // A few drivers expose most of a small network whatever the chances, which would test nothing.
    return Map.of(DriverOptions.K.name(), "10", DriverOptions.OBJECTIVE.name(), "spread");
  }

  @Override
  public SequencedMap<Message, String> card(UserResults user) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    Table drivers = user.mainTable();
    OptionalInt place = user.rows(drivers, "user").findFirst();
    values.put(
        Message.of("card.driver"),
        place.isPresent()
            ? say("card.driver.yes", place.getAsInt() + 1, drivers.rows())
            : say("card.driver.no"));
    if (place.isPresent()) {
      values.put(Message.of("card.gain"), cell(drivers, "gain", place.getAsInt()));
    } else if (user.report().item("audience").orElse(null) instanceof Table audience) {
      user.rows(audience, "user")
          .forEach(
              row -> {
                values.put(Message.of("card.sees"), percent(audience, "exposure_chance", row));
                values.put(Message.of("card.reposts"), percent(audience, "repost_chance", row));
              });
    }
    return values;
  }
}
