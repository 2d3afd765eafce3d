#include "models/fleet/Identifiers.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

#include <algorithm>

namespace fleet {
namespace {

bool isHex(QStringView text) {
    return std::ranges::all_of(
        text, [](QChar digit) { return (digit >= u'0' && digit <= u'9') || (digit >= u'a' && digit <= u'f'); });
}

} // namespace

std::optional<QString> normalMac(QStringView text) {
    static const QRegularExpression kSeparators(R"([:.\-\s_]+)");
    QString spelled = text.trimmed().toString().toLower();
    if (spelled.startsWith(u"0x")) {
        spelled.remove(0, 2);
    }
    QStringList groups = spelled.split(kSeparators);
    if (groups.size() == 6) { // Some tools drop each octet's leading zero.
        for (QString &group : groups) {
            if (group.size() == 1) {
                group.prepend(u'0');
            }
        }
    }
    QString mac = groups.join(QString());
    if (mac.size() != 12 || !isHex(mac) || mac.count(u'0') == 12) {
        return std::nullopt;
    }
    for (qsizetype position = 10; position > 0; position -= 2) {
        mac.insert(position, u':');
    }
    return mac;
}

bool isRealSerial(const QString &serial) {
    static const QSet<QString> kPlaceholders{"na",
                                             "none",
                                             "null",
                                             "nil",
                                             "unknown",
                                             "tbd",
                                             "tba",
                                             "tbc",
                                             "todo",
                                             "pending",
                                             "empty",
                                             "missing",
                                             "invalid",
                                             "default",
                                             "defaultstring",
                                             "notavailable",
                                             "notapplicable",
                                             "notspecified",
                                             "notset",
                                             "notprovided",
                                             "unspecified",
                                             "tobefilledbyoem",
                                             "noserial",
                                             "serial",
                                             "123456789",
                                             "1234567890",
                                             "0123456789",
                                             "01234567890123456789ab"};
    QString key;
    key.reserve(serial.size());
    for (const QChar character : serial) {
        if (character.isLetterOrNumber()) {
            key += character.toLower();
        }
    }
    const auto isAll = [&key](char16_t filler) { return key.count(filler) == key.size(); };
    return !isAll(u'0') && !isAll(u'x') && !isAll(u'f') && !key.endsWith(u"serialnumber") &&
           !kPlaceholders.contains(key);
}

QString hostOfAddress(const QString &address) {
    return QUrl(address.contains(u"://") ? address : "ssh://" + address).host();
}

QString bracketed(const QString &host) {
    return host.contains(u':') ? u'[' + host + u']' : host;
}

Result<QString> normalBmcAddress(const QString &text) {
    static const QMap<QString, int> kUsualPorts{{"https", 443}, {"http", 80}, {"ipmi", 623}};
    QString address = text.trimmed();
    if (!address.contains(u"://")) {
        address = address.section(u'/', 0, 0);
        if (address.count(u':') > 1 && !address.startsWith(u'[')) {
            address = u'[' + address + u']';
        }
        address.prepend(u"https://");
    }
    const QUrl url(address, QUrl::StrictMode);
    if (address.contains(u'@')) { // Not echoed: what comes before the @ may be a password.
        return Error{ErrorKind::Usage, Tr::tr("A BMC address may not hold a user or a password."),
                     Tr::tr("Give the address alone, and the login as a credential.")};
    }
    if (!url.isValid() || url.host().isEmpty() || !kUsualPorts.contains(url.scheme())) {
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a BMC address.").arg(text),
                     Tr::tr("Write an IP address, a host name or an https:// URL.")};
    }
    QString normal = url.scheme() + "://" + bracketed(url.host(QUrl::FullyEncoded));
    if (const int usual = kUsualPorts[url.scheme()]; url.port(usual) != usual) {
        normal += u':' + QString::number(url.port());
    }
    return normal;
}

std::optional<QString> normalHostAddress(const QString &text) {
    static const QStringList kNoAddress{"dhcp", "n/a", "tbd", "none", "0.0.0.0"};
    QString address = text.trimmed();
    if (kNoAddress.contains(address, Qt::CaseInsensitive) || address.contains(u"://")) {
        return std::nullopt;
    }
    address = address.section(u'/', 0, 0);
    if (address.count(u':') > 1 && !address.startsWith(u'[')) {
        address = u'[' + address + u']';
    }
    const QUrl url("ssh://" + address, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || address.contains(u'@') || url.hasQuery() || url.hasFragment()) {
        return std::nullopt;
    }
    return url.authority(QUrl::FullyEncoded);
}

Result<QString> normalFingerprint(const QString &text) {
    const QString hex = text.section(u'=', -1).trimmed().toLower().remove("sha256").remove(u':').remove(u' ');
    if (hex.size() != 64 || !isHex(hex)) {
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a SHA-256 fingerprint.").arg(text),
                     Tr::tr("Give its 64 hexadecimal digits, with or without colons.")};
    }
    return hex;
}

} // namespace fleet
