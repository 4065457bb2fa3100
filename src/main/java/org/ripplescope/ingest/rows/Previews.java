package org.ripplescope.ingest.rows;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.Preview;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.detect.TableFinder;
import org.ripplescope.ingest.draft.Draft;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Rows;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Previews a table by importing its first rows into a draft that is thrown away. */
final class Previews {
  private static final int SHOWN_ROWS = 50;

  private Previews() {}

  static List<Preview> of(List<Path> files, ImportOptions options, Progress progress) {
    List<Preview> previews = new ArrayList<>();
    RatingScales scales = new RatingScales(files, options, null, progress);
    new TableFinder(options)
        .visit(
            files,
            progress,
            (layout, part) -> previews.add(of(layout, scales, part)),
            (name, refusal) -> previews.add(Preview.unreadable(name, refusal.message())));
    return previews;
  }

  private static Preview of(Layout layout, RatingScales scales, Progress progress) {
    Sheet sheet = layout.sheet();
    TableLoader trial = new TableLoader(layout, new Draft(), scales);
    Optional<Question> question = Optional.empty();
    Optional<Message> problem = Optional.empty();
    try {
      if (layout.kind() != TableKind.SKIP) {
        trial.load(
            Rows.of(sheet.sample()),
            () -> new ReferenceRows(layout.kind().reference().orElseThrow()),
            progress);
      }
    } catch (Question.Unanswered e) {
      question = Optional.of(e.question());
    } catch (InputException e) {
      problem = Optional.of(e.message());
    }
    Optional<Question> offer =
        trial.skipped().stream()
            .filter(row -> row.cause() == Cause.TIME_INCOMPLETE)
            .findFirst()
            .map(_ -> layout.ask(Setting.COLLECTED, Message.of("ingest.ask.collected"), List.of()));
    return new Preview(
        sheet.name(),
        layout.format(),
        layout.kind(),
        IntStream.range(0, sheet.width())
            .mapToObj(c -> new Preview.Column(sheet.columnName(c), layout.role(c)))
            .toList(),
        sheet.sample().stream()
            .limit(SHOWN_ROWS)
            .map(row -> IntStream.range(0, sheet.width()).mapToObj(row::cell).toList())
            .toList(),
        Optional.of(layout.zone()).filter(_ -> trial.values().usedDates()),
        Optional.of(layout.direction()).filter(_ -> layout.edges()),
        trial.values().readings().ratingsUsed(),
        question,
        offer,
        problem,
        List.copyOf(trial.skipped()));
  }
}
