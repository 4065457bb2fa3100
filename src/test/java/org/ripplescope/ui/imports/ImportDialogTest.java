package org.ripplescope.ui.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.detect.SavedProfiles;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.project.Project;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.shell.WindowFixture;
import org.ripplescope.workbench.Datasets;

class ImportDialogTest extends WindowFixture {
  @Test
  void aCleanDropNeedsOneClick() throws IOException {
    drop("follower,followee\na,b\n");
    assertThat(confirm().follows().size()).isEqualTo(1);
  }

  @Test
  void asksWhatIsAmbiguousAndTakesAChangedRole() throws IOException {
    drop("user,post,time,note\na,p,01/02/2024,hi\nb,p,03/04/2024,ho\n");
    shown("#answer-day-first");
    assertThat(shown("#confirm").isDisabled()).isTrue();
    click("#answer-day-first");
    shown("#import-zone");
    shown("#role-4");
    ComboBox<Role> role = lookup("#role-4").queryComboBox();
    interact(() -> role.setValue(Role.TEXT));
    Dataset dataset = confirm();
    assertThat(dataset.interactions().time().stream().mapToObj(Clock.UTC::format))
        .containsExactly("2024-02-01T00:00:00Z", "2024-04-03T00:00:00Z");
    assertThat(dataset.interactions().text().stream()).containsExactly("hi", "ho");
  }

  private void drop(String text) throws IOException {
    Path file = Files.writeString(home.resolve("data.csv"), text);
    interact(() -> commands.drop(List.of(file)));
  }

  private Dataset confirm() {
    Node button = shown("#confirm");
    await(() -> !button.isDisabled());
    clickOn(button);
    await(() -> session.workspace().get().isPresent());
    Project project = session.workspace().get().orElseThrow().project();
    return Datasets.load(project, project.manifest().named("data"));
  }

  @Test
  void offersReadingsPassesOneOnAndRecognisesItNextTime() throws IOException {
    Path folder = Files.createDirectory(home.resolve("data"));
    String header = "wer_name,beitrag,wann\n";
    Files.writeString(folder.resolve("a.csv"), header + "ann,p1,2024-01-01\nbo,p1,2024-01-02\n");
    Files.writeString(folder.resolve("b.csv"), header + "cy,p2,2024-01-03\nann,p2,2024-01-04\n");
    interact(() -> commands.drop(List.of(folder)));
    click("#answer-1");
    click("#import-alike");
    click("#import-remember");
    assertThat(confirm().interactions().size()).isEqualTo(4);

    Path next = Files.writeString(home.resolve("next.csv"), header + "di,p3,2024-02-01\n");
    ImportOptions saved = ImportOptions.DEFAULTS.withProfiles(SavedProfiles.folder(home));
    Dataset later = Importer.read(List.of(next), saved, Progress.NONE).dataset();
    assertThat(later.users().id().stream()).containsExactly("di");
    assertThat(later.posts().id().stream()).containsExactly("p3");
  }
}
