package org.ripplescope.analysis.alignment.views;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.ReviewedMatches;
import org.ripplescope.analysis.alignment.ReviewedMatches.Verdict;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The table with one row for each account of A. */
public final class BestMatches {
  private static final String NAME = "best-matches";
  private static final String EVIDENCE = "evidence";
  private static final String TRUE_B = "true_b";

  /** The counterpart is missing where the account has no candidate. */
  private record Row(int a, int b, double confidence, Verdict verdict) {}

  private BestMatches() {}

  /** With the names that the table of all candidates has. */
  static Table of(
      ReviewedMatches verdicts, Table candidates, MainEvidence evidence, Progress progress) {
    List<Row> rows = progress.after(rows(verdicts));
    List<Message> reasons =
        Parallel.map(
            rows.size(),
            r ->
                rows.get(r).b == Ints.MISSING
                    ? Message.NONE
                    : evidence.of(rows.get(r).a, rows.get(r).b),
            progress.quiet());
    List<Message> distinct = reasons.stream().distinct().toList();
    Ints codes =
        Ints.generate(
            rows.size(),
            r -> rows.get(r).b == Ints.MISSING ? Ints.MISSING : distinct.indexOf(reasons.get(r)));
    return table(verdicts.model(), rows, candidates, Texts.worded(distinct), codes);
  }

  /** A stored table under later decisions. A pair that it did not have gets no evidence. */
  static Report reviewed(Report stored, ReviewedMatches verdicts) {
    Table earlier = stored.table(NAME).orElse(null);
    if (earlier == null) {
      return stored;
    }
    AlignmentModel model = verdicts.model();
    List<Row> rows = rows(verdicts);
    int[] rowOf = new IdIndex(cells(earlier, "a")).findAll(model.idsA());
    Ints before = ((Column.Text) earlier.column("b")).codes();
    Column.Text evidence = (Column.Text) earlier.column(EVIDENCE);
    Ints codes =
        Ints.generate(
            rows.size(),
            r ->
                before.get(rowOf[rows.get(r).a]) == rows.get(r).b
                    ? evidence.codes().get(rowOf[rows.get(r).a])
                    : Ints.MISSING);
    Report report = stored.replacing(table(model, rows, earlier, evidence.values(), codes));
    return earlier.find(TRUE_B).isPresent()
        ? withTruth(report, cells(earlier, "a"), cells(earlier, TRUE_B))
        : report;
  }

  /** Adds the columns {@code truth} and {@code true_b}, from the ids of some true pairs. */
  public static Report withTruth(Report report, Texts inA, Texts inB) {
    Table table = report.table(NAME).orElseThrow();
    int[] pairs = new IdIndex(inA).findAll(cells(table, "a"));
    Texts truth =
        Texts.generate(pairs.length, row -> pairs[row] == Ints.MISSING ? "" : inB.get(pairs[row]));
    Column found = table.column("b");
    Texts words =
        Texts.worded(
            Stream.of("right", "wrong")
                .map(word -> Message.titled(word, Message.of("alignment.best." + word)))
                .toList());
    Table more =
        Table.over("alignment.best", pairs.length)
            .coded(
                "truth",
                Role.KEYWORD,
                words,
                row ->
                    !truth.has(row) ? Ints.MISSING : truth.get(row).equals(found.text(row)) ? 0 : 1)
            .text(TRUE_B, Role.COUNTERPART, truth)
            .build();
    return report.replacing(
        table.with(Stream.concat(table.columns().stream(), more.columns().stream()).toList()));
  }

  /** The pairs first, then the other accounts, the most confident first; the anchors last. */
  private static List<Row> rows(ReviewedMatches verdicts) {
    AlignmentModel model = verdicts.model();
    Pairs certain = verdicts.certain();
    return IntStream.concat(IntStream.of(model.open()), IntStream.of(model.anchors().accountsOfA()))
        .mapToObj(
            a ->
                row(
                    verdicts,
                    a,
                    certain.hasA(a)
                        ? certain.ofA(a)
                        : IntStream.of(verdicts.candidates(a, 1)).findFirst().orElse(Ints.MISSING)))
        .sorted(
            Comparator.comparingInt(
                row ->
                    switch (row.verdict) {
                      case MATCH, ACCEPTED -> 0;
                      case NO_MATCH, REJECTED, TAKEN -> 1;
                      case ANCHOR -> 2;
                    }))
        .toList();
  }

  private static Row row(ReviewedMatches verdicts, int a, int b) {
    if (b == Ints.MISSING) {
      return new Row(a, b, 0, Verdict.NO_MATCH);
    }
    Verdict verdict = verdicts.of(a, b);
    return new Row(
        a, b, verdicts.confidence(a, b), verdict == Verdict.TAKEN ? Verdict.NO_MATCH : verdict);
  }

  private static Table table(
      AlignmentModel model, List<Row> rows, Table named, Texts reasons, Ints reason) {
    TableBuilder<Row> table =
        Table.over("alignment.best", rows)
            .coded("a", Role.USER, model.idsA(), Row::a)
            .help("alignment.matches.a")
            .coded("b", Role.COUNTERPART, model.idsB(), Row::b)
            .share("confidence", Row::confidence)
            .help("alignment.matches.confidence");
    MatchTable.names(named)
        .forEach(
            (ids, values) ->
                table.names(ids + "_name", ids, values).help("alignment.matches.name"));
    return table
        .coded(EVIDENCE, Role.KEYWORD, reasons, reason)
        .coded("decision", Role.KEYWORD, MatchTable.VERDICTS, row -> row.verdict.ordinal())
        .build(NAME, "alignment.best", model.threshold());
  }

  private static Texts cells(Table table, String column) {
    return Texts.generate(table.rows(), table.column(column)::text);
  }
}
