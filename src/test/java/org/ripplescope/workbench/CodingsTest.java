package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Report;
import org.ripplescope.study.coding.Coder;
import org.ripplescope.study.coding.Coding;
import org.ripplescope.study.coding.Documents;
import org.ripplescope.study.coding.Sample;
import org.ripplescope.synthetic.SimulatedForum;
import org.ripplescope.task.Progress;

class CodingsTest {
  private static final SimulatedForum FORUM = SimulatedForum.of(100, 300, 1);
  private static final List<String> STANCES = List.of("支持", "质疑", "否认");

  @TempDir Path folder;

  private Project project() {
    return Project.at(folder.resolve("p"));
  }

  private Entry start(String categories) {
    Datasets.add(project(), "forum", FORUM.dataset(), List.of());
    return Runs.run(
        project(),
        Request.of("coding", Map.of("categories", categories, "texts", "interactions")),
        null,
        Progress.NONE);
  }

  /** The first texts of the sample, each with the name of the tone that it was written in. */
  private List<String> sheet(Entry run, int size, List<String> names) {
    Sample sample = Codings.open(project(), run, Progress.NONE).sample();
    Column items = Entries.report(project(), run).table("sample").orElseThrow().column("item");
    List<String> lines = new ArrayList<>(List.of("item,label"));
    for (int place = 0; place < size; place++) {
      lines.add(
          items.text(place)
              + ","
              + names.get(FORUM.tones().get(sample.documents().row(sample.document(place)))));
    }
    return lines;
  }

  private Report read(Entry run, List<String> lines, boolean second) throws IOException {
    Path file = Files.write(folder.resolve("labels.csv"), lines, Charset.forName("GB18030"));
    return Entries.report(
        project(), Codings.read(project(), run, file, second, false, Progress.NONE));
  }

  @Test
  void ownCategoriesGiveSharesAndAColumnAndCorrectionsChangeOnlyTheColumn() throws IOException {
    Entry run = start(String.join("，", STANCES));
    Report report = read(run, sheet(run, 200, STANCES), false);
    Column.Numbers shares = (Column.Numbers) report.table("shares").orElseThrow().column("share");
    Ints tones = FORUM.tones();
    for (int c : List.of(0, 1, 2)) {
      assertThat(shares.values().get(c))
          .isCloseTo(
              (double) tones.stream().filter(tone -> tone == c).count() / tones.size(),
              within(0.05));
    }
    assertThat(shares.values().stream().sum()).isCloseTo(1, within(1e-9));
    assertThat(report.answer().headlines().getLast().verdict()).isEqualTo(Headline.Verdict.BETTER);

    Coding coding = Codings.open(project(), run, Progress.NONE);
    Documents documents = coding.sample().documents();
    int[] corrected = {
      coding.sample().document(0), coding.sample().document(200), coding.sample().document(500)
    };
    for (int document : corrected) {
      Entry changed = Codings.label(project(), run, Coder.CORRECTION, documents.item(document), 3);
      assertThat(Entries.report(project(), changed).table("shares"))
          .isEqualTo(report.table("shares"));
    }
    Entry labelled = Codings.labelRest(project(), run, "coded", "stance", Progress.NONE);
    Texts column =
        Datasets.load(project(), labelled).interactions().extras().find("stance").orElseThrow();
    assertThat(IntStream.of(corrected).map(documents::row).mapToObj(column::get))
        .containsOnly("其他");
    assertThat(
            IntStream.range(0, tones.size())
                .filter(row -> column.get(row).equals(STANCES.get(tones.get(row))))
                .count())
        .isGreaterThan(tones.size() * 8L / 10);
    assertThatThrownBy(() -> Codings.labelRest(project(), run, "again", "Text", Progress.NONE))
        .hasMessageContaining("already has a column");

    // The stored run is what the study gives for its recorded inputs.
    Entry latest = project().manifest().named(run.name());
    Entry again =
        Runs.run(
            project(),
            Request.of("coding", latest.as(Content.StoredRun.class).options().values(), "forum"),
            null,
            Progress.NONE);
    assertThat(Entries.report(project(), again)).isEqualTo(Entries.report(project(), latest));
  }

  @Test
  void aFileCannotBiasTheSampleOrReplaceLabelsUnnoticed() throws IOException {
    Entry run = start("");
    List<String> lines = sheet(run, 60, List.of("正面", " Neutral", "NEGATIVE"));
    String item = lines.get(41).split(",", 2)[0];
    lines.set(41, item + ",");
    Report report = read(run, lines, false);
    assertThat(report.answer().doubts().getFirst().format())
        .startsWith("Text 41 of the sample has no label, so 19 labels");
    assertThat(report.table("shares").orElseThrow().numbers("coded").stream().sum()).isEqualTo(40);

    List<String> other = sheet(run, 40, List.of("negative", "neutral", "positive"));
    long revision = project().manifest().revision();
    assertThatThrownBy(() -> read(run, other, false)).hasMessageContaining("--second");
    assertThatThrownBy(() -> read(run, List.of("item,label", item + ",happy"), false))
        .hasMessageContaining("positive, neutral, negative");
    assertThatThrownBy(() -> read(run, List.of("item,label", "i1aaa,neutral"), false))
        .hasMessageContaining("made for another");
    assertThatThrownBy(() -> read(run, List.of("text,label", "good,neutral"), false))
        .hasMessageContaining("needs the column item");
    assertThat(project().manifest().revision()).isEqualTo(revision);
    assertThat(read(run, other, true).answer().doubts().getLast().format())
        .startsWith("The two coders agree poorly");

    Dataset labelled =
        Datasets.load(project(), Codings.labelRest(project(), run, "coded", "", Progress.NONE));
    assertThat(labelled.interactions().sentiment().stream()).doesNotContain(Ints.MISSING);
    assertThat(labelled.posts()).isEqualTo(FORUM.dataset().posts());
  }
}
