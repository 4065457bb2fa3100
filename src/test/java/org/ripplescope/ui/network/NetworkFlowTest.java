package org.ripplescope.ui.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.event.ActionEvent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Network;
import org.ripplescope.study.network.Villages;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.shell.WindowFixture;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;
import org.ripplescope.workbench.UserCard;

class NetworkFlowTest extends WindowFixture {
  private static final String RUN = "villages-run";
  private static final double ONE_COLUMN = 85 / 25.4 * 72;

  @Test
  void aGephiFileBecomesALabelledOneColumnPdfInSixActions() throws IOException {
    Path file = Villages.gexf(home, Villages.ties());
    interact(() -> commands.drop(List.of(file)));
    await(() -> lookup("#confirm").tryQuery().filter(button -> !button.isDisabled()).isPresent());
    click("#confirm");
    shown(".opening-network .network-canvas");
    click("#size");
    click("Betweenness (nodes)");
    await(() -> drawn().view().sizeLabel().format().equals("Betweenness"));
    click(".opening-network .export-shown");
    click("#size-one-column");
    click("#confirm");

    Project project = session.workspace().get().orElseThrow().project();
    Path pdf = project.folder().resolve("exports/villages-network.pdf");
    await(() -> Files.exists(pdf));
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      assertThat((double) document.getPage(0).getMediaBox().getWidth())
          .isCloseTo(ONE_COLUMN, within(0.1));
      assertThat(new PDFTextStripper().getText(document))
          .contains("Ferryman", "north_elder", "Community 3", "Size: Betweenness")
          .doesNotContain("Community 4");
    }

    click("#filter-network");
    fill("#style-min-core", "7");
    await(() -> drawn().nodes().x().stream().filter(Double::isFinite).count() == 24);
    interact(() -> lookup("#filter-network").queryAs(MenuButton.class).hide());

    Entry run = Runs.run(project, Request.of("network", Map.of()).named(RUN), null, Progress.NONE);
    await(() -> lookup(".project-tree").lookup(RUN).tryQuery().isPresent());
    clickOn(from(shown(".project-tree")).lookup(RUN).queryLabeled());
    click("#item-explore-network");
    ComboBox<?> scope = (ComboBox<?>) shown("#network-scope");
    interact(() -> scope.getSelectionModel().selectLast());
    fill("#network-user", "Ferryman");
    interact(() -> lookup("#network-user").query().fireEvent(new ActionEvent()));
    await(() -> explored().nodes().count() == 4);
    click(".add-measures");
    await(() -> project.manifest().find("villages-measured").isPresent());
    assertThat(UserCard.of(project, run, "id-Ferryman").sections())
        .anySatisfy(section -> assertThat(section.values()).containsValue("600 (no. 1)"));
    await(Workers::idle);
  }

  private Network drawn() {
    return (Network)
        lookup(".opening-network .figure-view").queryAs(FigureView.class).shown().plot();
  }

  private Network explored() {
    return (Network) lookup(".explore .figure-view").queryAs(FigureView.class).shown().plot();
  }
}
