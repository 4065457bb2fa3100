package org.ripplescope.study.simulation.sandbox;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Doubles;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.Scenario;
import org.ripplescope.spread.ScenarioRunner;
import org.ripplescope.study.simulation.Advisor;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.study.simulation.Tie;

/**
 * All that one side of the sandbox shows. Immutable.
 *
 * @param recipe null unless the ties are as they were generated
 */
public record SandboxSetup(
    SandboxNetwork network, @Nullable Recipe recipe, Rules rules, Picks picks) {
  /** Of the draws, which all set-ups share. */
  public static final long SEED = 1;

  public static final SandboxSetup BLANK =
      new SandboxSetup(SandboxNetwork.BLANK, null, Rules.of(Contagion.THRESHOLD), Picks.NONE);

  public SandboxSetup with(Rules other) {
    return new SandboxSetup(network, recipe, other, picks);
  }

  public SandboxSetup with(Picks other) {
    return new SandboxSetup(network, recipe, rules, other);
  }

  /** With the same users and ties, in other places or under other names. */
  public SandboxSetup redrawn(SandboxNetwork other) {
    return new SandboxSetup(other, recipe, rules, picks);
  }

  /** With more users or other ties; {@code row} gives each user's new row, or a negative number. */
  public SandboxSetup edited(SandboxNetwork other, IntUnaryOperator row) {
    return new SandboxSetup(other, null, rules, picks.within(other.ties(), row));
  }

  /** With another network altogether, and its own chances if it has any. */
  public SandboxSetup on(SandboxNetwork other) {
    Rules kept =
        rules.chances() == Rules.Chances.LEARNED
            ? rules.with(Rules.of(rules.model()).chances())
            : rules;
    return new SandboxSetup(
        other, null, other.learned() ? rules.with(Rules.Chances.LEARNED) : kept, Picks.NONE);
  }

  /** The picks stay as long as the kind of network does. */
  public SandboxSetup generated(Recipe other) {
    SandboxNetwork made = other.make();
    boolean alike = recipe != null && recipe.kind() == other.kind();
    return new SandboxSetup(
        made,
        other,
        on(made).rules,
        alike ? picks.within(made.ties(), IntUnaryOperator.identity()) : Picks.NONE);
  }

  /** The model's, then the network's. */
  public List<ToySlider> sliders() {
    return Stream.concat(
            rules.sliders().stream(), recipe == null ? Stream.of() : recipe.sliders().stream())
        .toList();
  }

  public double get(ToySlider slider) {
    return recipe != null && recipe.sliders().contains(slider)
        ? recipe.get(slider)
        : rules.get(slider);
  }

  /** One of the network's sliders generates it again. */
  public SandboxSetup with(ToySlider slider, double value) {
    return recipe != null && recipe.sliders().contains(slider)
        ? generated(recipe.with(slider, value))
        : with(rules.with(slider, value));
  }

  /** Whether the two spread alike, however they are drawn. */
  public boolean behavesAs(SandboxSetup other) {
    return rules.equals(other.rules)
        && picks.equals(other.picks)
        && network.ties().equals(other.network.ties())
        && network.thresholds().equals(other.network.thresholds());
  }

  public Scenario scenario() {
    Graph ties = network.ties();
    boolean whole = picks.cut().isEmpty();
    Graph sources =
        ties.reweighted(
            (user, edge) ->
                whole || !picks.cut().contains(Tie.between(user, ties.target(edge)))
                    ? rules.weight(ties, user, edge)
                    : 0);
    Doubles own = network.thresholds();
    double common = rules.get(Rules.THRESHOLD);
    return Scenario.of(rules.model(), sources)
        .withThresholds(user -> own.has(user) ? own.get(user) : common)
        .recovering(rules.get(Rules.RECOVERY))
        .seeded(Picks.rows(picks.seeds()))
        .without(Picks.rows(picks.removed()));
  }

  public ScenarioRunner runner() {
    return new ScenarioRunner(scenario(), SEED);
  }

  public Advisor advisor() {
    return new Advisor(scenario(), SEED);
  }
}
