package org.ripplescope.study.cascades;

import static org.ripplescope.study.UserResults.cell;
import static org.ripplescope.study.UserResults.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.UnaryOperator;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeLabels;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Predictions;
import org.ripplescope.analysis.cascades.baselines.Popularity;
import org.ripplescope.analysis.cascades.fast.FastLis;
import org.ripplescope.analysis.cascades.lis.Lis;
import org.ripplescope.analysis.cascades.pairs.NetRate;
import org.ripplescope.analysis.cascades.pairs.PairCounting;
import org.ripplescope.analysis.cascades.pairs.SparseNetRate;
import org.ripplescope.analysis.cascades.ranker.Ranker;
import org.ripplescope.analysis.cascades.scoring.CascadeProtocol;
import org.ripplescope.analysis.cascades.scoring.Scorer;
import org.ripplescope.analysis.cascades.views.CascadeReport;
import org.ripplescope.analysis.cascades.views.Diffusion;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Sentiment;
import org.ripplescope.lesson.Lessons;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.AbstractAnalysis;
import org.ripplescope.study.Recurrence;
import org.ripplescope.study.UserResults;
import org.ripplescope.synthetic.Generators;
import org.ripplescope.synthetic.InfluenceRecovery;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** Who influences whom, and who is next? */
public final class CascadeAnalysis extends AbstractAnalysis<CascadeModel> {
  public static final String ID = "cascades";

  public CascadeAnalysis() {
    super(
        ID,
        List.of(
            new Ranker(),
            new FastLis(),
            Lis.bySentiment(),
            Lis.oneClass(),
            new SparseNetRate(),
            new NetRate(),
            PairCounting.CT_JACCARD,
            PairCounting.CT_BERNOULLI,
            new Popularity()),
        List.of(
            CascadeLabels.SENTIMENT,
            CascadeProtocol.CHECK,
            CascadeLabels.KNOWN,
            Scorer.NEXT_TIME,
            Scorer.RANK_BY),
        new CascadeProtocol(),
        new Teaching<>(Lessons::cascades, Generators::cascades, InfluenceRecovery.RECOVERY));
  }

  @Override
  public Optional<Message> lack(Dataset dataset) {
    return CascadeData.usable(dataset).count() == 0
        ? Optional.of(Message.of("cascades.lack"))
        : Optional.empty();
  }

  @Override
  public Optional<Message> weakness(Dataset dataset) {
    return Recurrence.weakness(dataset);
  }

  @Override
  public Report report(CascadeModel model, Inputs inputs, Progress progress) {
    return model.report(inputs, progress);
  }

  @Override
  public double reportMemory(Sizes sizes, Options options) {
    return CascadeReport.memory(sizes);
  }

  @Override
  public Report predict(CascadeModel model, Inputs inputs, int top, Progress progress) {
    return Predictions.of(model, inputs.dataset(), top, progress);
  }

  @Override
  public List<String> highlights() {
    return List.of("most-influential", "influence", "rates", "diffusion", "recovered");
  }

  @Override
  public Report about(CascadeModel model, Inputs inputs, String subject, Progress progress) {
    return Report.of(Diffusion.of(model, inputs.dataset(), subject, progress));
  }

  @Override
  public SequencedMap<Message, String> card(UserResults user) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    Table table = user.mainTable();
    int[] own = user.rows(table, "user").toArray();
    for (int row : own) {
      Optional<Message> sentiment =
          Names.find(Sentiment.class, cell(table, "sentiment", row)).map(Sentiment::label);
      UnaryOperator<Message> label =
          name -> sentiment.map(s -> Message.of("card.bracketed", name, s)).orElse(name);
      values.put(label.apply(Message.of("card.influence")), cell(table, "influence", row));
      values.put(
          label.apply(Message.of("card.susceptibility")), cell(table, "susceptibility", row));
    }
    if (own.length == 0) {
      values.put(Message.of("card.influence"), say("card.no-cascade"));
    }
    return values;
  }
}
