package org.ripplescope.study.simulation.sandbox;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.spread.Contagion;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The model of a set-up, with the values of its sliders. */
public record Rules(Contagion model, Chances chances, Map<ToySlider, Double> moved) {
  public static final ToySlider THRESHOLD =
      new ToySlider("simulation.option.threshold", 0, 1, 0.01, 0.5);
  public static final ToySlider INFECTION = new ToySlider("sandbox.infection", 0, 1, 0.01, 0.3);
  public static final ToySlider SCALE = new ToySlider("sandbox.scale", 0, 5, 0.05, 1);
  public static final ToySlider RECOVERY =
      new ToySlider("simulation.option.recovery", 0, 1, 0.01, 0.5);

  /** Where the chance or the weight of a tie comes from. */
  public enum Chances {
    SAME,
    /** One over the number of the follower's followees. */
    SHARED,
    /** The network's own. */
    LEARNED;

    public Message label() {
      return Message.of("sandbox.chances." + Names.of(this));
    }
  }

  public Rules {
    moved = Map.copyOf(moved);
  }

  public static Rules of(Contagion model) {
    return new Rules(
        model, model == Contagion.LINEAR_THRESHOLD ? Chances.SHARED : Chances.SAME, Map.of());
  }

  /** Under another model. Its usual chances come with it, unless others were chosen. */
  public Rules with(Contagion other) {
    return new Rules(other, chances == of(model).chances ? of(other).chances : chances, moved);
  }

  public Rules with(Chances other) {
    return new Rules(model, other, moved);
  }

  public Rules with(ToySlider slider, double value) {
    Map<ToySlider, Double> changed = new HashMap<>(moved);
    changed.put(slider, value);
    return new Rules(model, chances, changed);
  }

  public double get(ToySlider slider) {
    return moved.getOrDefault(slider, slider.start());
  }

  /** Those that this model heeds. */
  public List<ToySlider> sliders() {
    ToySlider strength = chances == Chances.SAME ? INFECTION : SCALE;
    if (model == Contagion.THRESHOLD) {
      return List.of(THRESHOLD);
    }
    return model.epidemic() ? List.of(strength, RECOVERY) : List.of(strength);
  }

  double weight(Graph ties, int follower, int edge) {
    if (model == Contagion.THRESHOLD) {
      return 1;
    }
    return switch (chances) {
      case SAME -> get(INFECTION);
      case SHARED -> Math.min(1, get(SCALE) / ties.degree(follower));
      case LEARNED -> Math.min(1, get(SCALE) * ties.weight(edge));
    };
  }
}
