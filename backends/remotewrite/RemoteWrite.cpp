#include "backends/remotewrite/RemoteWrite.h"

#include <remote_write.pb.h>
#include <snappy.h>

namespace fleet {

QByteArray remoteWriteOf(const QList<SeriesSample> &samples) {
    prometheus::WriteRequest request;
    for (const SeriesSample &sample : samples) {
        prometheus::TimeSeries *series = request.add_timeseries();
        TextMap labels = sample.labels; // They must be in the order of their names.
        labels.insert("__name__", sample.name);
        for (auto label = labels.cbegin(); label != labels.cend(); ++label) {
            if (!label->isEmpty()) {
                prometheus::Label *added = series->add_labels();
                added->set_name(label.key().toStdString());
                added->set_value(label->toStdString());
            }
        }
        prometheus::Sample *point = series->add_samples();
        point->set_value(sample.value);
        point->set_timestamp(sample.at.time_since_epoch().count());
    }
    const std::string plain = request.SerializeAsString();
    std::string packed;
    snappy::Compress(plain.data(), plain.size(), &packed);
    return QByteArray::fromStdString(packed);
}

} // namespace fleet
