package org.ripplescope.study.coding;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Means;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Bounds;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Terms;
import org.ripplescope.text.Lexicon;
import org.ripplescope.text.Lexicons;

/** The shares of a coding, how far its classifier and its coders can be trusted, and its sample. */
public final class CodingReport {
  private static final String HELP = "coding.column";

  /** Below this, content analysts draw no conclusions. */
  private static final double FAIR_KAPPA = 0.6;

  private static final int FEW = 5;

  private final Coding coding;
  private final Categories categories;
  private final CrossValidation folds;
  private final List<Interval> shares;

  private CodingReport(Coding coding, Progress progress) {
    this.coding = coding;
    categories = coding.categories();
    folds = coding.crossValidation(progress);
    shares = Shares.corrected(folds, coding.sample().population());
  }

  /** With a sample table of at least {@code size} texts, if there are so many. */
  public static Report of(Coding coding, int size, Progress progress) {
    int coded = coding.coded();
    int least = Math.min(Coding.LEAST, Math.max(2, coding.sample().population()));
    Report findings =
        coded < least
            ? Report.of(Answer.doubt(Message.of("coding.doubt.start", coded, least)))
            : new CodingReport(coding, progress).findings(progress);
    int outside = coding.codes().documents(Coder.FIRST).length - coded;
    Report gap =
        outside == 0
            ? Report.EMPTY
            : Report.of(Answer.doubt(Message.of("coding.doubt.gap", coded + 1, outside)));
    return gap.and(findings)
        .and(
            Agreement.of(coding.codes(), coding.categories().size())
                .map(CodingReport::agreement)
                .orElse(Report.EMPTY))
        .and(new Report(facts(coding), List.of(), List.of(sample(coding, size))));
  }

  private static List<Report.Fact> facts(Coding coding) {
    return List.of(
        count("coding.fact.population", coding.sample().population()),
        count("coding.fact.coded", coding.coded()),
        count("coding.fact.corrections", coding.codes().documents(Coder.CORRECTION).length));
  }

  private static Report.Fact count(String key, int count) {
    return Report.Fact.of(key, Column.Numbers.quantity(count));
  }

  private Report findings(Progress progress) {
    int[] order =
        Sorted.descending(
            IntStream.range(0, shares.size()),
            c -> categories.isRest(c) ? -1 : shares.get(c).value());
    Interval top = shares.get(order[0]);
    Message finding =
        Message.of(
            "coding.finding",
            categories.label(order[0]),
            top.value(),
            top.low(),
            top.high(),
            coding.sample().population(),
            categories.label(order[1]),
            shares.get(order[1]).value());
    Headline accuracy = accuracy();
    List<Message> notes = new ArrayList<>();
    if (accuracy.verdict() != Headline.Verdict.BETTER) {
      notes.add(Message.of("coding.note.classifier"));
    }
    IntStream.of(order)
        .filter(c -> folds.count(c) > 0 && folds.count(c) < FEW)
        .forEach(
            c -> notes.add(Message.of("coding.note.rare", categories.label(c), folds.count(c))));
    List<Headline> headlines = List.of(share(order[0]), share(order[1]), accuracy);
    return new Report(
        Answer.of(finding, headlines),
        categories.isSentiment() ? List.of(lexicon(progress)) : List.of(),
        notes,
        List.of(table(), figure(), confusions()));
  }

  private Headline share(int category) {
    return new Headline(
        Message.of("coding.headline.share", categories.label(category)),
        Message.of("coding.column.share"),
        Headline.Unit.SHARE,
        shares.get(category),
        Message.of("coding.baseline.sample"),
        (double) folds.count(category) / folds.coded(),
        Headline.Verdict.UNRANKED,
        Message.of("coding.cases", folds.coded()));
  }

  private Headline accuracy() {
    double[] hits = folds.hits(folds::predicted);
    double[] trivial = folds.members(folds.commonest());
    return new Headline(
        Message.of("coding.headline.accuracy"),
        Message.of("coding.headline.accuracy.help"),
        Headline.Unit.SHARE,
        Means.share(hits),
        Message.of("coding.baseline.commonest", categories.label(folds.commonest())),
        Means.of(trivial).value(),
        Headline.Verdict.of(Means.difference(hits, trivial)),
        Message.of("coding.cases", folds.coded()));
  }

  private Report.Fact lexicon(Progress progress) {
    Sample sample = coding.sample();
    Texts texts =
        Texts.generate(folds.coded(), place -> sample.documents().text(sample.document(place)));
    Ints read =
        Lexicons.builtIn()
            .labeller(Lexicon.Rule.LEXICON)
            .labels(texts, progress.quiet())
            .sentiments();
    return Report.Fact.of(
        "coding.fact.lexicon", Headline.Unit.SHARE.say(Means.of(folds.hits(read::get)).value()));
  }

  private static Report agreement(Agreement agreement) {
    if (agreement.chance() == 1) {
      return Report.of(Answer.doubt(Message.of("coding.doubt.one-category")));
    }
    Interval kappa = agreement.kappa();
    Headline headline =
        new Headline(
            Message.of("coding.headline.kappa"),
            Message.of("coding.headline.kappa.help"),
            Headline.Unit.NUMBER,
            kappa,
            Message.of("coding.baseline.chance"),
            0,
            Headline.Verdict.of(kappa),
            Message.of("coding.cases.both", agreement.observed().value(), agreement.texts()));
    boolean poor = agreement.texts() >= Coding.LEAST && kappa.value() < FAIR_KAPPA;
    return Report.of(
        new Answer(
            poor ? List.of(Message.of("coding.doubt.agreement")) : List.of(),
            Message.NONE,
            List.of(headline)));
  }

  private Table table() {
    return categories
        .column(Table.over(HELP, categories.size()), "category", c -> c)
        .estimate("share", Column.Role.SHARE, shares::get)
        .count("coded", folds::count)
        .share("sample_share", c -> (double) folds.count(c) / folds.coded())
        .share("classifier_share", folds::predictedShare)
        .share(
            "precision",
            c ->
                folds.confusions(c, c)
                    / IntStream.range(0, categories.size())
                        .mapToDouble(label -> folds.confusions(label, c))
                        .sum())
        .share("recall", c -> (double) folds.confusions(c, c) / folds.count(c))
        .build("shares", "coding.shares", coding.sample().population(), folds.coded());
  }

  private Figure figure() {
    int size = categories.size();
    Bounds bounds =
        new Bounds(
            Doubles.generate(size, c -> shares.get(c).low()),
            Doubles.generate(size, c -> shares.get(c).high()));
    Bars.Series series =
        new Bars.Series(
            Terms.column("share"),
            Doubles.generate(size, c -> shares.get(c).value()),
            Doubles.missing(size),
            bounds);
    Texts names =
        categories.isSentiment()
            ? Texts.worded(IntStream.range(0, size).mapToObj(categories::label).toList())
            : Texts.of(categories.names());
    return Figure.of(
        "share-bars",
        "coding.bars",
        new Bars(
            names, Texts.missing(size), Axis.linear("coding.bars.axis"), List.of(series), false),
        coding.sample().population(),
        folds.coded());
  }

  private Table confusions() {
    int size = categories.size();
    TableBuilder<Integer> table = Table.over(HELP, size * size);
    categories.column(table, "label", cell -> cell / size);
    return categories
        .column(table, "classifier_label", cell -> cell % size)
        .count("count", cell -> folds.confusions(cell / size, cell % size))
        .build("confusions", "coding.confusions");
  }

  /** The sheet to label in a spreadsheet. It reaches as far as the first coder's sample. */
  private static Table sample(Coding coding, int size) {
    Sample sample = coding.sample();
    Documents documents = sample.documents();
    int[] rows =
        IntStream.range(0, Math.clamp(coding.coded(), Math.min(size, sample.size()), sample.size()))
            .map(sample::document)
            .toArray();
    TableBuilder<Integer> table =
        Table.over(HELP, rows)
            .ranks()
            .titled(Terms.column("row"))
            .text("item", Column.Role.ID, documents::item)
            .text("text", Column.Role.TEXT, documents::text)
            .text("in_reply_to", Column.Role.TEXT, documents::context)
            .unlessEmpty();
    coding
        .categories()
        .column(table, Coder.FIRST.column(), d -> coding.codes().get(Coder.FIRST, d));
    return coding
        .categories()
        .column(table, Coder.SECOND.column(), d -> coding.codes().get(Coder.SECOND, d))
        .unlessEmpty()
        .build("sample", "coding.sample");
  }
}
