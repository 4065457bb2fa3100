package org.ripplescope.study.simulation.sandbox;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ripplescope.data.Doubles;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.synthetic.NetworkKind;
import org.ripplescope.synthetic.PlacedNetwork;

/** How a network was generated, and so how its sliders make it again. */
public record Recipe(NetworkKind kind, Options options, long seed) {
  /** The sandbox's ranges, which are narrower than those of {@code generate}. */
  private static final Map<Option<?>, ToySlider> SLIDERS =
      Map.ofEntries(
          slider(NetworkKind.USERS, 4, 2000, 1),
          slider(NetworkKind.SIDE, 2, 45, 1),
          slider(NetworkKind.NEIGHBOURS, 1, 6, 1),
          slider(NetworkKind.DEGREE, 0, 12, 0.1),
          slider(NetworkKind.REWIRE, 0, 1, 0.01),
          slider(NetworkKind.LINKS, 1, 6, 1),
          slider(NetworkKind.GROUPS, 2, 10, 1),
          slider(NetworkKind.MIXING, 0, 1, 0.01));

  private static Map.Entry<Option<?>, ToySlider> slider(
      Option<?> option, double min, double max, double notch) {
    return Map.entry(
        option,
        new ToySlider(option.key(), min, max, notch, Double.parseDouble(option.defaultText())));
  }

  public static Recipe of(NetworkKind kind) {
    return new Recipe(kind, Options.DEFAULTS, 1);
  }

  public List<ToySlider> sliders() {
    return kind.options().stream()
        .map(option -> Objects.requireNonNull(SLIDERS.get(option)))
        .toList();
  }

  public double get(ToySlider slider) {
    return ((Number) options.get(option(slider))).doubleValue();
  }

  public Recipe with(ToySlider slider, double value) {
    return new Recipe(kind, options.with(option(slider), Double.toString(value)), seed);
  }

  /** Another draw of the same kind. */
  public Recipe redrawn() {
    return new Recipe(kind, options, seed + 1);
  }

  SandboxNetwork make() {
    PlacedNetwork placed = kind.make(options, seed);
    return SandboxNetwork.of(
        placed.numbered(), placed, Doubles.missing(placed.ties().nodes()), false);
  }

  private Option<?> option(ToySlider slider) {
    return kind.options().stream()
        .filter(option -> option.key().equals(slider.key()))
        .findFirst()
        .orElseThrow();
  }
}
