package org.ripplescope.analysis.alignment;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.UserFinder;
import org.ripplescope.analysis.alignment.baselines.DeepLink;
import org.ripplescope.analysis.alignment.baselines.Dna;
import org.ripplescope.analysis.alignment.baselines.Ione;
import org.ripplescope.analysis.alignment.baselines.Master;
import org.ripplescope.analysis.alignment.baselines.Pale;
import org.ripplescope.analysis.alignment.baselines.ULink;
import org.ripplescope.analysis.alignment.dsa.DeepDsa;
import org.ripplescope.analysis.alignment.percolation.Cosnet;
import org.ripplescope.analysis.alignment.percolation.Percolation;
import org.ripplescope.analysis.alignment.percolation.SharedNeighbours;
import org.ripplescope.analysis.alignment.scoring.AlignmentProtocol;
import org.ripplescope.analysis.alignment.views.Evidence;
import org.ripplescope.analysis.alignment.views.MatchTable;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Which accounts of two networks are one person? */
public final class AlignmentAnalysis implements Analysis<AlignmentModel> {
  public static final String ID = "alignment";

  private final List<Method<AlignmentModel>> methods =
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
          new SharedNeighbours());

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Method<AlignmentModel>> methods() {
    return methods;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(
        AnchorTable.NAME,
        AlignmentMethod.THRESHOLD,
        AlignmentProtocol.TRAINING_RATE,
        AlignmentProtocol.OVERLAP,
        AlignmentProtocol.COMPLETE);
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
  public Protocol<AlignmentModel> protocol() {
    return new AlignmentProtocol();
  }

  @Override
  public double reportMemory(Sizes sizes, Options options) {
    return 1000 * sizes.users();
  }

  /** An alignment is about its own two networks, so other datasets are refused. */
  @Override
  public Report predict(AlignmentModel model, Inputs inputs, int top, Progress progress) {
    Report report = Report.of(MatchTable.of(Verdicts.of(model, inputs), model.own(inputs), top));
    return top > AlignmentModel.STORED
        ? report.withNote(Message.of("alignment.note.stored", AlignmentModel.STORED))
        : report;
  }

  /**
   * The evidence for an account of A and its counterpart, or else its best candidate not rejected.
   */
  @Override
  public Report about(AlignmentModel model, Inputs inputs, String subject, Progress progress) {
    UserFinder finder = new UserFinder(model.own(inputs).dataset().users());
    int a = finder.matches(subject).isEmpty() ? Ints.MISSING : finder.row(subject);
    Verdicts verdicts = Verdicts.of(model, inputs);
    int[] candidates =
        a == Ints.MISSING ? new int[0] : verdicts.candidates(a, AlignmentModel.STORED);
    Pairs certain = verdicts.certain();
    int b =
        IntStream.of(candidates)
            .filter(y -> certain.hasA(a) ? certain.ofA(a) == y : !verdicts.rejected().has(a, y))
            .findFirst()
            .orElseThrow(() -> InputException.of("alignment.evidence.none", subject));
    return Evidence.read(verdicts, inputs, progress).of(a, b, progress);
  }
}
