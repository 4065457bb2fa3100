package org.ripplescope.study.simulation.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.report.Headline;
import org.ripplescope.spread.SimulatedMean;
import org.ripplescope.study.simulation.Advisor;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.SubsetSearch;
import org.ripplescope.study.simulation.Tie;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * A set-up with a question, and a goal by which a try is judged.
 *
 * @param budget how many picks a try may make
 * @param setup without any picks of the kind that the goal asks for
 */
public record SandboxExercise(Message question, Aim aim, int budget, SandboxSetup setup) {
  public static final int MOST_USERS = 300;
  public static final int MOST_TIES = 3000;
  public static final int MOST_PICKS = 20;

  /** The names of those that come with the program, the easiest first. */
  public static final List<String> SHIPPED =
      List.of("everyone", "stubborn", "overlap", "vaccinate", "rumour", "holdouts");

  private static final int RUNS = 8192;

  /** What the student picks, and to what end. */
  public enum Aim {
    /** Seeds, to reach as many as possible. */
    SEED,
    /** Users to remove, so that the given seeds reach as few as possible. */
    REMOVE,
    /** Ties to cut, to the same end. */
    CUT;

    public Message label() {
      return Message.of("sandbox.aim." + Names.of(this));
    }

    public int count(Picks picks) {
      return (this == SEED ? picks.seeds() : this == REMOVE ? picks.removed() : picks.cut()).size();
    }

    Picks cleared(Picks picks) {
      return new Picks(
          this == SEED ? Set.of() : picks.seeds(),
          this == REMOVE ? Set.of() : picks.removed(),
          this == CUT ? Set.of() : picks.cut());
    }
  }

  /**
   * A try beside the best, as mean numbers reached.
   *
   * @param share how much of what the best achieves, over doing nothing, the try does
   * @param proven whether every choice was tried
   */
  public record Score(double own, double best, double share, boolean proven, Picks bestPicks) {
    public Message verdict() {
      Message reached = Headline.Unit.NUMBER.say(own);
      String known = proven ? "" : ".found";
      return share >= 1
          ? Message.of("sandbox.score.best" + known, reached)
          : Message.of(
              "sandbox.score.short" + known,
              reached,
              Headline.Unit.NUMBER.say(best),
              Math.floor(100 * share) / 100);
    }
  }

  /** The author's own solution is left out. */
  public SandboxExercise {
    setup = new SandboxSetup(setup.network(), null, setup.rules(), aim.cleared(setup.picks()));
    int users = setup.network().size();
    if (users < 2 || users > MOST_USERS || setup.network().pairs().count() > MOST_TIES) {
      throw InputException.of("sandbox.error.size", MOST_USERS, MOST_TIES);
    }
    if (aim != Aim.SEED && setup.picks().seeds().isEmpty()) {
      throw InputException.of("sandbox.error.unseeded");
    }
    int most = Math.min(MOST_PICKS, candidates(aim, setup).length);
    if (budget < 1 || budget > most) {
      throw InputException.of("sandbox.error.budget", most);
    }
  }

  public static Message title(String shipped) {
    return Message.of("sandbox.shipped." + shipped);
  }

  public static SandboxExercise shipped(String name) {
    String resource = "/org/ripplescope/exercises/" + name + ".json";
    try (InputStream in =
        Objects.requireNonNull(SandboxExercise.class.getResourceAsStream(resource), name)) {
      SandboxExercise read =
          ExerciseReader.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8), name);
      return new SandboxExercise(
          Message.of("sandbox.shipped." + name + ".question"), read.aim, read.budget, read.setup);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Message goal() {
    return Message.of("sandbox.aim." + Names.of(aim) + ".goal", budget);
  }

  /** Why these picks are no try at this exercise, if they are not. */
  public Optional<Message> objection(Picks picks) {
    if (!aim.cleared(picks).equals(setup.picks())) {
      return Optional.of(Message.of("sandbox.error.given"));
    }
    return aim.count(picks) > budget
        ? Optional.of(Message.of("sandbox.error.spent", budget))
        : Optional.empty();
  }

  public Score score(Picks picks, Progress progress) {
    Advisor advisor = setup.advisor();
    int[] candidates = candidates(aim, setup);
    SubsetSearch.Found found =
        switch (aim) {
          case SEED -> advisor.seeds(budget, progress);
          case REMOVE -> advisor.removals(budget, progress);
          case CUT -> {
            SubsetSearch search =
                advisor.search(
                    candidates, chosen -> setup.with(picked(chosen)).scenario(), -1, progress);
            yield search.best(budget, () -> List.of(search.greedy(budget, progress)), progress);
          }
        };
    Picks bestPicks = picked(found.chosen());
    SimulatedMean own = reach(picks, progress);
    SimulatedMean best = reach(bestPicks, progress);
    double idle = reach(setup.picks(), progress).value();
    double shortfall = (best.value() - own.value()) * (aim == Aim.SEED ? 1 : -1);
    // Two choices that mirror each other differ only by the luck of their draws.
    if (shortfall <= 3 * Math.hypot(own.error(), best.error())) {
      return new Score(own.value(), own.value(), 1, found.proven(), picks);
    }
    double share = Math.max(0, 1 - shortfall / Math.abs(best.value() - idle));
    return new Score(own.value(), best.value(), share, found.proven(), bestPicks);
  }

  private SimulatedMean reach(Picks picks, Progress progress) {
    return setup.with(picks).runner().runs(RUNS, progress.quiet()).size();
  }

  private Picks picked(int[] chosen) {
    return switch (aim) {
      case SEED -> setup.picks().seeding(chosen);
      case REMOVE -> setup.picks().removing(chosen);
      case CUT -> {
        List<Tie> ties = setup.network().pairs().toList();
        yield setup
            .picks()
            .cutting(Arrays.stream(chosen).mapToObj(ties::get).collect(Collectors.toSet()));
      }
    };
  }

  /** Rows of users, or places in the list of ties. */
  private static int[] candidates(Aim aim, SandboxSetup setup) {
    Picks given = setup.picks();
    return aim == Aim.CUT
        ? IntStream.range(0, (int) setup.network().pairs().count()).toArray()
        : IntStream.range(0, setup.network().size())
            .filter(user -> !given.seeds().contains(user) && !given.removed().contains(user))
            .toArray();
  }
}
