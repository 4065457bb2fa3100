package org.ripplescope.ui.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.spread.Outcomes;
import org.ripplescope.study.simulation.sandbox.Playback;
import org.ripplescope.study.simulation.sandbox.SandboxCharts;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * All that is shown of the sides after one step of one run.
 *
 * @param refined whether the bands are of many runs, and not the first few
 */
record SandboxFrame(
    List<Playback> playbacks,
    List<Outcomes> bands,
    boolean refined,
    int step,
    List<Figure> networks,
    Figure curve) {
  /** The names of more users would bury a small panel. */
  private static final int MOST_NAMED = 30;

  /** Takes from the frame before whatever still holds. A step beyond the last is the last. */
  static SandboxFrame of(
      List<SandboxSetup> sides, int run, int step, @Nullable SandboxFrame before) {
    List<Playback> playbacks = new ArrayList<>();
    List<Outcomes> bands = new ArrayList<>();
    boolean refined = before != null && before.refined;
    for (int side = 0; side < sides.size(); side++) {
      SandboxSetup setup = sides.get(side);
      Playback old =
          before == null || side >= before.playbacks.size() ? null : before.playbacks.get(side);
      playbacks.add(
          old != null && old.run() == run && old.setup().equals(setup)
              ? old
              : new Playback(setup, run, Progress.NONE));
      if (before != null && old != null && old.setup().behavesAs(setup)) {
        bands.add(before.bands.get(side));
      } else {
        bands.add(SandboxCharts.glance(playbacks.getLast(), Progress.NONE));
        refined = false;
      }
    }
    int shown = Math.min(step, lastStep(playbacks));
    return new SandboxFrame(
        playbacks,
        bands,
        refined,
        shown,
        playbacks.stream().map(playback -> playback.figure(shown, Progress.NONE)).toList(),
        SandboxCharts.curve(playbacks, bands, shown));
  }

  private static int lastStep(List<Playback> playbacks) {
    return playbacks.stream().mapToInt(Playback::lastStep).max().orElse(0);
  }

  int lastStep() {
    return lastStep(playbacks);
  }

  SandboxFrame refine(Progress progress) {
    List<Outcomes> many =
        playbacks.stream().map(playback -> SandboxCharts.many(playback, progress)).toList();
    return new SandboxFrame(
        playbacks, many, true, step, networks, SandboxCharts.curve(playbacks, many, step));
  }

  /** The networks after some steps, as one figure: a row for each side. */
  Figure figure(List<Integer> steps) {
    List<Figure> panels = new ArrayList<>();
    for (int side = 0; side < playbacks.size(); side++) {
      for (int at : steps) {
        Figure moment = playbacks.get(side).figure(at, Progress.NONE);
        if (steps.size() > 1 && playbacks.get(side).setup().network().size() > MOST_NAMED) {
          moment = moment.withStyle(Map.of(StyleSettings.LABELS.name(), "0"));
        }
        Message title = Message.of("simulation.figure.step", at);
        panels.add(
            moment.named(
                "step-" + at,
                playbacks.size() == 1
                    ? title
                    : Message.of("cli.pair", SandboxCharts.side(side), title),
                moment.caption()));
      }
    }
    return panels.size() == 1
        ? panels.getFirst()
        : new Figure(
                "steps",
                Message.NONE,
                Message.of("sandbox.figure.panels.caption"),
                new Panels(panels))
            .withStyle(
                Map.of(StyleSettings.SHARE_LEGEND.name(), Names.of(StyleSettings.Sharing.SHARED)))
            .withStyle(
                playbacks.size() > 1 && steps.size() > 1
                    ? Map.of(StyleSettings.COLUMNS.name(), Integer.toString(steps.size()))
                    : Map.of());
  }
}
