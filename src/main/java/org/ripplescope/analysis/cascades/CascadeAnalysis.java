package org.ripplescope.analysis.cascades;

import java.util.List;
import java.util.Optional;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.fast.FastLis;
import org.ripplescope.analysis.cascades.lis.Lis;
import org.ripplescope.analysis.cascades.pairs.Counting;
import org.ripplescope.analysis.cascades.pairs.NetRate;
import org.ripplescope.analysis.cascades.pairs.SparseNetRate;
import org.ripplescope.analysis.cascades.ranker.Ranker;
import org.ripplescope.analysis.cascades.scoring.CascadeProtocol;
import org.ripplescope.analysis.cascades.scoring.Scorer;
import org.ripplescope.analysis.cascades.views.Diffusion;
import org.ripplescope.analysis.cascades.views.RunReport;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Who influences whom, and who is next? */
public final class CascadeAnalysis implements Analysis<CascadeModel> {
  public static final String ID = "cascades";

  private final List<Method<CascadeModel>> methods =
      List.of(
          new Ranker(),
          new FastLis(),
          Lis.bySentiment(),
          Lis.oneClass(),
          new SparseNetRate(),
          new NetRate(),
          Counting.CT_JACCARD,
          Counting.CT_BERNOULLI,
          new Popularity());

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Method<CascadeModel>> methods() {
    return methods;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(
        Labels.SENTIMENT, CascadeProtocol.CHECK, Labels.KNOWN, Scorer.NEXT_TIME, Scorer.RANK_BY);
  }

  @Override
  public Optional<Message> lack(Dataset dataset) {
    return CascadeData.usable(dataset).count() == 0
        ? Optional.of(Message.of("cascades.lack"))
        : Optional.empty();
  }

  @Override
  public Protocol<CascadeModel> protocol() {
    return new CascadeProtocol();
  }

  @Override
  public double reportMemory(Sizes sizes, Options options) {
    return RunReport.memory(sizes);
  }

  @Override
  public Report predict(CascadeModel model, Inputs inputs, int top, Progress progress) {
    return Predictions.of(model, inputs.dataset(), top, progress);
  }

  @Override
  public Report about(CascadeModel model, Inputs inputs, String subject, Progress progress) {
    return Report.of(Diffusion.of(model, inputs.dataset(), subject, progress));
  }
}
