package org.ripplescope.ui.shell;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuButton;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javax.imageio.ImageIO;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Language;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;
import org.ripplescope.workbench.Samples;

/** The guide's pictures: the real window at 1366 by 768, on copies of the samples. */
public final class Screenshots {
  private static final int WIDTH = 1366;
  private static final int HEIGHT = 768;

  private final Pilot pilot;
  private final Path folder;

  private Screenshots(Pilot pilot, Path folder) {
    this.pilot = pilot;
    this.folder = folder;
  }

  public static void take(Language language, Path folder) throws IOException {
    Path home = Files.createTempDirectory("guide");
    try (Pilot pilot = Pilot.launch(home)) {
      pilot.act(
          () -> {
            pilot.session.speak(language);
            pilot.stage().setWidth(WIDTH);
            pilot.stage().setHeight(HEIGHT);
          });
      Screenshots shots = new Screenshots(pilot, Files.createDirectories(folder));
      shots.save("welcome");
      shots.sandbox();
      shots.event();
      shots.community();
    }
    Tour.delete(home);
  }

  private void sandbox() throws IOException {
    press("#welcome-sandbox");
    choose("network", "communities");
    choose("suggest", "seeds");
    press("#confirm", "#sandbox-step", "#sandbox-step");
    save("sandbox");
  }

  private void event() throws IOException {
    Project project = open("simulated-event");
    show(project, "timeline");
    save("event");
    show(project, "shapes");
    save("groups");
    press("#item-distributions", "#style");
    save("figure");
  }

  private void community() throws IOException {
    Project project = open("simulated-community");
    for (String run : List.of("cascades", "opinion", "drivers", "recommend", "alignment")) {
      show(project, run);
      save(run);
    }
    Runs.run(
        project,
        Request.of("network", Map.of(), "microblog").named("network"),
        null,
        Progress.NONE);
    show(project, "network");
    save("network");
  }

  private Project open(String sample) {
    pilot.act(() -> pilot.commands.openSample(Samples.named(sample)));
    return Pilot.fx(() -> pilot.session.workspace().get().orElseThrow().project());
  }

  private void show(Project project, String name) {
    Entry entry = project.manifest().named(name);
    pilot.act(() -> pilot.view().pages().closeCurrent());
    pilot.act(() -> pilot.view().pages().open(entry));
  }

  private void press(String... selectors) {
    for (String selector : selectors) {
      pilot.act(() -> Pilot.press(selector));
    }
  }

  private void choose(String menu, String item) {
    pilot.act(
        () ->
            ((MenuButton) Pilot.shown("#sandbox-" + menu).getFirst())
                .getItems().stream()
                    .filter(each -> ("sandbox-" + item).equals(each.getId()))
                    .findFirst()
                    .orElseThrow()
                    .fire());
  }

  private void save(String name) throws IOException {
    // The project's place is a temporary folder, which would only mislead.
    pilot.act(() -> Pilot.shown("#saved-in").forEach(label -> label.setVisible(false)));
    WritableImage shot = Pilot.fx(() -> pilot.stage().getScene().snapshot(null));
    int width = (int) shot.getWidth();
    int height = (int) shot.getHeight();
    int[] pixels = new int[width * height];
    shot.getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
    ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
  }
}
