package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.option.Options;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * A chosen set of drivers, with the settings under which it was chosen. Scoring, {@code predict}
 * and the what-if page use nothing else.
 *
 * @param fresh saves reading the dataset again for the report; absent once the model has been
 *     stored
 */
public record DriverModel(ModelState state, @Nullable Fresh fresh) implements Model {
  private static final String INTEREST = "interest";
  private static final String SOURCE = "interest-source";
  private static final String MATCHES = "matches";
  private static final String MATCHING_TEXTS = "matching-texts";
  private static final String CERTIFICATE = "certificate";

  private record Fresh(Dataset data, Campaign campaign) {}

  static DriverModel restore(ModelState state) {
    return new DriverModel(state, null);
  }

  static DriverModel of(
      String method,
      Dataset data,
      Campaign campaign,
      ChosenDrivers selection,
      Options options,
      long seed) {
    Texts ids = campaign.users().id();
    ModelState state =
        ModelState.empty(1)
            .with("method", Texts.of(method))
            .with("drivers", ids.select(selection.drivers()))
            .with("options", Texts.of(options.values().keySet()))
            .with("settings", Texts.of(options.values().values()))
            .with("seed", Texts.of(Long.toString(seed)));
    Interest topic = campaign.topic();
    if (topic != null) {
      state =
          state
              .with("users", ids)
              .with(INTEREST, topic.values())
              .with(SOURCE, Texts.of(Names.of(Objects.requireNonNull(topic.source()))));
      Interest.Matches matches = topic.matches();
      if (matches != null) {
        state =
            state
                .with(MATCHES, matches.byUser())
                .with(MATCHING_TEXTS, new double[] {matches.texts()});
      }
    }
    ChosenDrivers.Certificate proof = selection.certificate();
    if (proof != null) {
      double[] figures = {proof.share(), proof.delta(), proof.sets(), proof.attained() ? 1 : 0};
      state = state.with(CERTIFICATE, figures);
    }
    return new DriverModel(state, new Fresh(data, campaign));
  }

  public String method() {
    return state.texts("method").get(0);
  }

  /** The drivers' ids, in the order of choice. */
  public Texts drivers() {
    return state.texts("drivers");
  }

  /** The rows of those drivers that {@code users} has, in the order of choice. */
  public int[] driversAmong(Users users) {
    IdIndex ranks = new IdIndex(drivers());
    int[] rows = new int[drivers().size()];
    Arrays.fill(rows, Ints.MISSING);
    for (int user = 0; user < users.size(); user++) {
      int rank = ranks.find(users.id().get(user));
      if (rank != Ints.MISSING) {
        rows[rank] = user;
      }
    }
    return Arrays.stream(rows).filter(row -> row != Ints.MISSING).toArray();
  }

  /** It holds for all the drivers together, on the data and settings that they were chosen for. */
  public Optional<ChosenDrivers.Certificate> certificate() {
    return Optional.ofNullable(state.doubles().get(CERTIFICATE))
        .map(c -> new ChosenDrivers.Certificate(c[0], c[1], (int) c[2], c[3] == 1));
  }

  public Options options() {
    return Options.of(state.texts("options"), state.texts("settings"));
  }

  public long seed() {
    return Long.parseLong(state.texts("seed").get(0));
  }

  /** A dataset under this model's settings. The model's own users keep the interest found then. */
  @SuppressWarnings("ReferenceEquality") // Comparing two datasets costs more than it could save.
  public Campaign campaign(Dataset data, Progress progress) {
    if (fresh != null && fresh.data() == data) {
      return fresh.campaign();
    }
    Dataset ordered = IdOrder.of(data);
    if (state.doubles().containsKey(INTEREST)) {
      // Older states list the users in the order of the import.
      int[] rows = IdOrder.rows(state.texts("users"));
      if (ordered.users().id().equals(state.texts("users").select(rows))) {
        return Campaign.ofOrdered(ordered, options(), _ -> storedInterest(rows), progress);
      }
    }
    return Campaign.ofOrdered(ordered, options(), seed(), progress);
  }

  private Interest storedInterest(int[] rows) {
    String source = state.texts().getOrDefault(SOURCE, Texts.missing(1)).get(0);
    double[] values = state.doubles(INTEREST);
    return new Interest(
        Arrays.stream(rows).mapToDouble(row -> values[row]).toArray(),
        Names.find(Interest.Source.class, source).orElse(null),
        state.doubles().containsKey(MATCHES)
            ? new Interest.Matches((int) state.doubles(MATCHING_TEXTS)[0], state.doubles(MATCHES))
            : null);
  }
}
