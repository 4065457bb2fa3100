package org.ripplescope.study.alignment;

import static org.ripplescope.study.UserResults.cell;
import static org.ripplescope.study.UserResults.percent;
import static org.ripplescope.study.UserResults.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.UserFinder;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.ReviewedMatches;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.analysis.alignment.baselines.DeepLink;
import org.ripplescope.analysis.alignment.baselines.Dna;
import org.ripplescope.analysis.alignment.baselines.Ione;
import org.ripplescope.analysis.alignment.baselines.Master;
import org.ripplescope.analysis.alignment.baselines.Pale;
import org.ripplescope.analysis.alignment.baselines.ULink;
import org.ripplescope.analysis.alignment.dsa.DeepDsa;
import org.ripplescope.analysis.alignment.percolation.Cosnet;
import org.ripplescope.analysis.alignment.percolation.Percolation;
import org.ripplescope.analysis.alignment.scoring.AlignmentProtocol;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.analysis.alignment.search.SharedNeighbours;
import org.ripplescope.analysis.alignment.views.AlignmentReport;
import org.ripplescope.analysis.alignment.views.MatchEvidence;
import org.ripplescope.analysis.alignment.views.MatchTable;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.lesson.Lessons;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.AbstractAnalysis;
import org.ripplescope.study.UserResults;
import org.ripplescope.synthetic.Generators;
import org.ripplescope.synthetic.MatchRecovery;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Which accounts of two networks are one person? */
public final class AlignmentAnalysis extends AbstractAnalysis<AlignmentModel> {
  public static final String ID = "alignment";

  public AlignmentAnalysis() {
    super(
        ID,
        List.of(
            new Percolation(),
            new DeepDsa(),
            new Ione(),
            new Pale(),
            new DeepLink(),
            new Dna(),
            new Master(),
            new ULink(),
            new Cosnet(),
            new SharedNeighbours()),
        List.of(
            AnchorTable.NAME,
            AlignmentMethod.THRESHOLD,
            AlignmentProtocol.TRAINING_RATE,
            AlignmentProtocol.OVERLAP,
            AlignmentProtocol.COMPLETE),
        new AlignmentProtocol(),
        new Teaching<>(Lessons::alignment, Generators::alignment, MatchRecovery.RECOVERY));
  }

  @Override
  public int datasetCount() {
    return 2;
  }

  @Override
  public Optional<Message> lack(Dataset dataset) {
    boolean described =
        dataset.follows().size()
                    + dataset.interactions().size()
                    + dataset.posts().size()
                    + dataset.tokens().size()
                > 0
            || dataset.users().name().anyPresent();
    return described && dataset.users().size() > 0
        ? Optional.empty()
        : Optional.of(Message.of("alignment.lack"));
  }

  @Override
  public Report report(AlignmentModel model, Inputs inputs, Progress progress) {
    return AlignmentReport.of(model, inputs, progress);
  }

  @Override
  public double reportMemory(Sizes sizes, Options options) {
    double matchTablePerUser = 1000;
    double evidence = 80 * (sizes.events() + sizes.follows()) + TokenProfile.memory(sizes);
    return matchTablePerUser * sizes.users() + evidence;
  }

  /** An alignment is about its own two networks, so other datasets are refused. */
  @Override
  public Report predict(AlignmentModel model, Inputs inputs, int top, Progress progress) {
    Report report =
        Report.of(MatchTable.of(ReviewedMatches.of(model, inputs), model.own(inputs), top));
    return top > AlignmentModel.STORED
        ? report.withNote(Message.of("alignment.note.stored", AlignmentModel.STORED))
        : report;
  }

  /**
   * The evidence for an account of A and its counterpart, or else its best candidate not rejected.
   */
  @Override
  public List<String> highlights() {
    return List.of("best-matches", "matches", "reliability", "recovered");
  }

  @Override
  public Report about(AlignmentModel model, Inputs inputs, String subject, Progress progress) {
    UserFinder finder = new UserFinder(model.own(inputs).dataset().users());
    int a = finder.matches(subject).isEmpty() ? Ints.MISSING : finder.row(subject);
    ReviewedMatches verdicts = ReviewedMatches.of(model, inputs);
    int[] candidates =
        a == Ints.MISSING ? new int[0] : verdicts.candidates(a, AlignmentModel.STORED);
    Pairs certain = verdicts.certain();
    int b =
        IntStream.of(candidates)
            .filter(y -> certain.hasA(a) ? certain.ofA(a) == y : !verdicts.rejected().has(a, y))
            .findFirst()
            .orElseThrow(() -> InputException.of("alignment.evidence.none", subject));
    return MatchEvidence.read(verdicts, inputs, progress).of(a, b, progress);
  }

  @Override
  public Map<String, String> settingsOnGenerated(String query, String anchors) {
    return Map.of(AnchorTable.NAME.name(), anchors);
  }

  @Override
  public SequencedMap<Message, String> card(UserResults user) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    Table table = user.mainTable();
    boolean first = user.side() == 0;
    String other = first ? "b" : "a";
    values.put(Message.of("card.match"), say("card.match.none"));
    user.rows(table, first ? "a" : "b")
        .filter(row -> List.of("match", "accepted", "anchor").contains(verdict(table, row)))
        .forEach(
            row -> {
              String name = cell(table, other + "_name", row);
              values.put(
                  Message.of("card.match"),
                  name.isEmpty()
                      ? cell(table, other, row)
                      : say("card.bracketed", name, cell(table, other, row)));
              values.put(
                  Message.of("card.confidence"),
                  verdict(table, row).equals("match")
                      ? percent(table, "confidence", row)
                      : say("card." + verdict(table, row)));
            });
    values.put(
        Message.of("card.rejected"),
        user.rows(table, first ? "a" : "b")
            .filter(row -> verdict(table, row).equals("rejected"))
            .mapToObj(row -> cell(table, other, row))
            .collect(Collectors.joining("\n")));
    return values;
  }

  /** As files have it, in every language. */
  private static String verdict(Table table, int row) {
    return table.column("verdict").text(row);
  }
}
