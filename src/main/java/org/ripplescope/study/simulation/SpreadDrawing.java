package org.ripplescope.study.simulation;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.Formula;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.Moment;
import org.ripplescope.spread.Outcomes;
import org.ripplescope.task.Message;

/** Draws a spread on a network. Arrows point the way that it can travel. */
public record SpreadDrawing(SandboxNetwork network, Picks picks, Contagion model) {
  /** Up to this many users are all drawn large, and up to this many tries say why. */
  static final int FEW = 60;

  private static final int FEW_TRIES = 24;

  /** In the order of their colours. */
  private enum State {
    SEED,
    FRESH,
    IMMUNE,
    REMOVED,
    CURED,
    EARLIER,
    UNTOUCHED
  }

  private enum Line {
    MUTUAL,
    PASSED,
    FAILED,
    CUT,
    ONE_WAY
  }

  /** One run after a step, with that step's tries on top of the faded ties. */
  public Figure moment(Moment moment, Message story) {
    IntFunction<State> state =
        user -> {
          if (moment.active().get(user)) {
            boolean seed =
                picks.seeds().contains(user) && (model != Contagion.SIS || moment.step() == 0);
            return seed ? State.SEED : moment.fresh().get(user) ? State.FRESH : State.EARLIER;
          }
          if (model == Contagion.SIR && moment.ever().get(user)) {
            return State.IMMUNE;
          }
          return moment.recovered().get(user) ? State.CURED : State.UNTOUCHED;
        };
    String area = model.epidemic() ? "simulation.state.epidemic" : "simulation.state";
    return new Figure(
        "step-" + moment.step(),
        Message.of("simulation.figure.step", moment.step()),
        story,
        steady(
            draw(state, Message.each(area, "fresh", "earlier", "untouched"), moment.attempts())));
  }

  /**
   * With all that a run can come to in its legend, which would else grow and shrink as it plays.
   */
  private Network steady(Network drawn) {
    List<Message> groups = new ArrayList<>(drawn.nodeGroups());
    Stream.of(
            State.SEED,
            State.FRESH,
            State.EARLIER,
            model == Contagion.SIR
                ? State.IMMUNE
                : model == Contagion.SIS ? State.CURED : State.SEED)
        .forEach(state -> groups.set(state.ordinal(), Network.steady(groups.get(state.ordinal()))));
    List<Network.EdgeStyle> lines = new ArrayList<>(drawn.edgeStyles());
    for (Line line : List.of(Line.PASSED, Line.FAILED)) {
      Network.EdgeStyle style = lines.get(line.ordinal());
      lines.set(
          line.ordinal(), new Network.EdgeStyle(Network.steady(style.label()), style.dashed()));
    }
    return drawn.grouped(drawn.nodes().group(), groups).linked(drawn.edges(), lines);
  }

  /** Each user by how often the runs reach them. */
  public Figure chances(Outcomes outcomes) {
    IntFunction<State> state =
        user -> {
          double chance = outcomes.chances()[user];
          if (picks.seeds().contains(user)) {
            return State.SEED;
          }
          return chance >= 0.5 ? State.EARLIER : chance >= 0.1 ? State.FRESH : State.UNTOUCHED;
        };
    List<Message> legend =
        outcomes.runs() == 1
            ? Message.each("simulation.state", "sometimes", "reached", "untouched")
            : Message.each("simulation.state", "sometimes", "mostly", "seldom");
    return Figure.of("network", "simulation.figure.network", draw(state, legend, List.of()));
  }

  private Network draw(
      IntFunction<State> state, List<Message> words, List<Moment.Attempt> attempts) {
    NetworkBuilder drawing = new NetworkBuilder();
    int[] followers = new int[network.size()];
    Arrays.stream(network.ties().targets()).forEach(user -> followers[user]++);
    double most = Math.max(1, Arrays.stream(followers).max().orElse(0));
    for (int user = 0; user < followers.length; user++) {
      State own = picks.removed().contains(user) ? State.REMOVED : state.apply(user);
      boolean picked = own == State.REMOVED || picks.seeds().contains(user);
      // Earlier users are a trifle larger, so that they are named first and equal sizes stay large.
      double size =
          followers.length <= FEW
              ? 1 - 1e-6 * user
              : picked ? 1 : 0.02 + 0.2 * followers[user] / most;
      drawing
          .user(network.users(), user, size, own.ordinal())
          .at(network.placed().x().get(user), network.placed().y().get(user));
    }
    ties(drawing, tries(drawing, attempts));
    List<Message> groups =
        List.of(
            Message.of("simulation.state.seed"),
            words.get(0),
            Message.of("simulation.state.recovered"),
            Message.of("simulation.state.removed"),
            Message.of("simulation.state.cured"),
            words.get(1),
            Network.faint(words.get(2)));
    List<Network.EdgeStyle> lines =
        List.of(
            new Network.EdgeStyle(Network.faint(Message.NONE), false).mutual(),
            Network.EdgeStyle.solid("simulation.line.passed"),
            new Network.EdgeStyle(Message.of("simulation.line.failed"), true),
            new Network.EdgeStyle(Network.faint(Message.of("simulation.line.cut")), true).mutual(),
            new Network.EdgeStyle(Network.faint(Message.NONE), false));
    Network drawn = drawing.build(groups, lines);
    return drawn
        .with(drawn.nodes(), network.view())
        .detailed(
            drawn.edges().style().stream().allMatch(s -> lines.get(s).undirected())
                ? Network.Details.NONE.withoutDirection()
                : Network.Details.NONE);
  }

  /** Returns the ties that they cover, as pairs of rows. */
  private LongSet tries(NetworkBuilder drawing, List<Moment.Attempt> attempts) {
    LongSet covered = new LongOpenHashSet();
    BitSet explained = new BitSet();
    for (Moment.Attempt attempt : attempts) {
      boolean labelled =
          attempts.size() <= FEW_TRIES && model.cumulative() && !explained.get(attempt.to());
      explained.set(attempt.to());
      covered.add(pair(attempt.from(), attempt.to()));
      drawing.edge(
          attempt.from(),
          attempt.to(),
          attempt.passed() ? 1 : 0.5,
          (attempt.passed() ? Line.PASSED : Line.FAILED).ordinal(),
          labelled ? sum(attempt) : "");
    }
    return covered;
  }

  private void ties(NetworkBuilder drawing, LongSet covered) {
    Graph ties = network.ties();
    for (int follower = 0; follower < ties.nodes(); follower++) {
      for (int edge = ties.start(follower); edge < ties.end(follower); edge++) {
        int followee = ties.target(edge);
        boolean mutual = ties.find(followee, follower) >= 0;
        if ((!mutual || followee < follower) && !covered.contains(pair(follower, followee))) {
          boolean cut = picks.cut().contains(Tie.between(follower, followee));
          Line line = cut ? Line.CUT : mutual ? Line.MUTUAL : Line.ONE_WAY;
          drawing.edge(followee, follower, covered.isEmpty() ? 1 : 0.5, line.ordinal());
        }
      }
    }
  }

  private String sum(Moment.Attempt attempt) {
    return model == Contagion.THRESHOLD
        ? Math.round(attempt.weight()) + "/" + Math.round(attempt.whole())
        : Formula.decimal(attempt.weight())
            + (attempt.passed() ? " ≥ " : " < ")
            + Formula.decimal(attempt.threshold());
  }

  private static long pair(int a, int b) {
    return (long) Math.min(a, b) << Integer.SIZE | Math.max(a, b);
  }
}
