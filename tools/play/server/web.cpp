// The only file that includes Boost.Beast, which is slow to compile.

#include "tools/play/server/web.hpp"

#include "engine/system/sockets.hpp"
#include "engine/system/this_process.hpp"

#include <utility> // Boost 1.74's Asio needs it first

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include <deque>
#include <map>
#include <tuple>

namespace bagh {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using Tcp = asio::ip::tcp;
using Fault = boost::system::error_code;

/// Every operation takes this one type, so that Beast's templates are compiled once.
using Completion = std::function<void(Fault, std::size_t)>;

constexpr std::chrono::milliseconds acceptPause{100};
constexpr std::uint32_t maxHeaderBytes = 16 << 10;

/// A refusal is heard only if the request is read first. This many connections past a limit get that courtesy.
constexpr std::size_t politeRefusals = 64;

class Connection;

std::string text(boost::beast::string_view view) {
    return {view.data(), view.size()};
}

std::string formatAnswer(const HttpAnswer& answer, bool withBody, bool keepsOpen) {
    std::string bytes = fmt::format("HTTP/1.1 {} {}\r\nContent-Length: {}\r\nConnection: {}\r\n", answer.status,
                                    text(http::obsolete_reason(http::int_to_status(answer.status))), answer.body.size(),
                                    keepsOpen ? "keep-alive" : "close");
    for (const auto& [name, value] : answer.headers)
        bytes += fmt::format("{}: {}\r\n", name, value);
    return bytes + "\r\n" + (withBody ? answer.body : "");
}

std::string formatRefusal(unsigned status, const std::string& why) {
    return formatAnswer({status, why + "\n", {{"Content-Type", "text/plain; charset=utf-8"}}}, true, false);
}

asio::ip::address plainAddress(const asio::ip::address& address) {
    if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

} // namespace

std::string machineName() {
    Fault fault;
    const std::string name = asio::ip::host_name(fault);
    return fault ? "localhost" : name;
}

Bytes addressBytes(const std::string& name) {
    Fault fault;
    const asio::ip::address address = asio::ip::make_address(name, fault);
    if (fault || name.find('%') != std::string::npos) return {};
    const auto listed = [](const auto& bytes) { return Bytes(bytes.begin(), bytes.end()); };
    return address.is_v4() ? listed(address.to_v4().to_bytes()) : listed(address.to_v6().to_bytes());
}

struct Web::State {
    WebLimits limits;
    Handlers handlers;

    // Connections count themselves here, and the last of them end with `context`.
    std::size_t connections = 0;
    std::map<std::string, std::size_t> connectionsByPeer;
    std::map<SocketId, Connection*> sockets;
    SocketId lastSocket = 0;

    asio::io_context context{1};
    Tcp::acceptor acceptor{context};
    asio::signal_set signals{context, SIGINT, SIGTERM};
    asio::steady_timer ticker{context};
    asio::steady_timer pause{context};

    void accept();
    void tick();
};

namespace {

/// Answers HTTP requests until one of them turns it into a WebSocket. It lives as long as an operation is pending.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Web::State& state, Tcp::socket socket, const asio::ip::address& peer)
        : state_(state), stream_(std::move(socket)), deadline_(state.context), peer_(peer.to_string()),
          isLocal_(peer.is_loopback()) {
        ++state_.connections;
        ++state_.connectionsByPeer[peer_];
    }

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    ~Connection() {
        --state_.connections;
        const auto counted = state_.connectionsByPeer.find(peer_);
        if (--counted->second == 0) state_.connectionsByPeer.erase(counted);
    }

    void start() {
        const WebLimits& limits = state_.limits;
        const std::size_t fromPeer = isLocal_ ? 0 : state_.connectionsByPeer[peer_];
        if (state_.connections > limits.connections)
            refusal_ = fmt::format("The server is at its limit of {} connections.", limits.connections);
        if (fromPeer > limits.connectionsPerPeer)
            refusal_ = fmt::format("One address may have {} connections at most.", limits.connectionsPerPeer);
        if (state_.connections <= limits.connections + politeRefusals &&
            fromPeer <= limits.connectionsPerPeer + politeRefusals)
            readRequest();
    }

    void send(std::string message) {
        unsentBytes_ += message.size();
        if (!unsent_.empty() && unsentBytes_ > state_.limits.unsentBytes) {
            drop();
            return;
        }
        unsent_.push_back(std::move(message));
        if (unsent_.size() == 1) writeMessage();
    }

    /// It counts from the next read.
    void allowSilence(std::chrono::seconds silence) {
        stream_.set_option(websocket::stream_base::timeout{state_.limits.requestTime, silence, true});
    }

private:
    Tcp::socket& socket() { return stream_.next_layer(); }

    Completion then(void (Connection::*next)(Fault)) {
        return [self = shared_from_this(), next](Fault fault, std::size_t) { ((*self).*next)(fault); };
    }

    void drop() {
        Fault ignored;
        std::ignore = socket().close(ignored);
    }

    void readRequest() {
        deadline_.expires_after(state_.limits.requestTime);
        deadline_.async_wait([weak = weak_from_this()](Fault fault) {
            if (const auto self = weak.lock(); self && !fault) self->drop();
        });
        parser_ = std::make_unique<http::request_parser<http::empty_body>>();
        parser_->header_limit(maxHeaderBytes);
        http::async_read(socket(), buffer_, *parser_, then(&Connection::onRequest));
    }

    [[nodiscard]] HttpRequest describeRequest() const {
        const auto& message = parser_->get();
        HttpRequest request{text(message.method_string()), text(message.target()), text(message[http::field::host]),
                            text(message[http::field::origin])};
        for (const auto& field : message)
            if (boost::beast::iequals(field.name_string(), "X-Forwarded-For"))
                request.forwardedFor = text(field.value());
        for (const char* const name : {"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP"})
            request.isForwarded = request.isForwarded || message.count(name) > 0;
        request.wantsSocket = websocket::is_upgrade(message);
        request.peer = peer_;
        request.peerIsLocal = isLocal_;
        return request;
    }

    void onRequest(Fault fault) {
        if (fault == http::error::header_limit)
            writeAnswer(formatRefusal(431, fmt::format("Headers may take {} KiB at most.", maxHeaderBytes >> 10)),
                        false);
        else if (fault && fault != http::error::end_of_stream && socket().is_open())
            writeAnswer(formatRefusal(400, "This is not a request that the server takes."), false);
        else if (!fault && !refusal_.empty())
            writeAnswer(formatRefusal(503, refusal_), false);
        if (fault || !refusal_.empty()) return;

        const HttpRequest request = describeRequest();
        const HttpAnswer answer = state_.handlers.answer(request);
        const bool keepsOpen = parser_->keep_alive() && !request.wantsSocket;
        if (answer.status == HttpAnswer::opensSocket)
            openSocket();
        else
            writeAnswer(formatAnswer(answer, request.method != "HEAD", keepsOpen), keepsOpen);
    }

    void writeAnswer(std::string bytes, bool keepsOpen) {
        answer_ = std::move(bytes);
        keepsOpen_ = keepsOpen;
        asio::async_write(socket(), asio::buffer(answer_), then(&Connection::onAnswered));
    }

    void onAnswered(Fault fault) {
        if (!fault && keepsOpen_)
            readRequest();
        else
            std::ignore = socket().shutdown(Tcp::socket::shutdown_send, fault);
    }

    void openSocket() {
        deadline_.cancel();
        allowSilence(state_.limits.silence);
        stream_.read_message_max(state_.limits.messageBytes);
        stream_.auto_fragment(false);
        stream_.async_accept(parser_->get(), [self = shared_from_this()](Fault fault) {
            if (!fault) self->onOpened();
        });
    }

    void onOpened() {
        id_ = ++state_.lastSocket;
        state_.sockets[id_] = this;
        state_.handlers.opened(id_, describeRequest());
        parser_.reset();
        readMessage();
    }

    void readMessage() {
        buffer_.clear();
        stream_.async_read(buffer_, then(&Connection::onMessage));
    }

    void onMessage(Fault fault) {
        if (fault) {
            drop();
            state_.sockets.erase(id_);
            state_.handlers.closed(id_);
            return;
        }
        state_.handlers.received(id_, {static_cast<const char*>(buffer_.data().data()), buffer_.size()});
        readMessage();
    }

    void writeMessage() { stream_.async_write(asio::buffer(unsent_.front()), then(&Connection::onSent)); }

    void onSent(Fault fault) {
        if (fault) {
            drop();
            return;
        }
        unsentBytes_ -= unsent_.front().size();
        unsent_.pop_front();
        if (!unsent_.empty()) writeMessage();
    }

    Web::State& state_;
    websocket::stream<Tcp::socket, false> stream_;
    asio::steady_timer deadline_;
    std::string peer_;
    bool isLocal_;
    std::string refusal_; ///< why it is turned away, if it is

    boost::beast::flat_buffer buffer_;
    std::unique_ptr<http::request_parser<http::empty_body>> parser_;
    std::string answer_;
    bool keepsOpen_ = false;

    Web::SocketId id_ = 0;
    std::deque<std::string> unsent_;
    std::size_t unsentBytes_ = 0;
};

} // namespace

void Web::State::accept() {
    acceptor.async_accept([this](Fault fault, Tcp::socket socket) {
        if (fault) {
            // Most likely no descriptor is left, and to try again at once would spin.
            pause.expires_after(acceptPause);
            pause.async_wait([this](Fault) { accept(); });
            return;
        }
        std::ignore = socket.set_option(Tcp::no_delay(true), fault);
        const Tcp::endpoint peer = socket.remote_endpoint(fault);
        if (!fault) std::make_shared<Connection>(*this, std::move(socket), plainAddress(peer.address()))->start();
        accept();
    });
}

void Web::State::tick() {
    ticker.expires_after(handlers.tickInterval);
    ticker.async_wait([this](Fault) {
        handlers.tick();
        tick();
    });
}

Web::Web(WebLimits limits) : state_(std::make_unique<State>()) {
    state_->limits = limits;
    allowManyFiles();
}

Web::~Web() = default;

Result<std::uint16_t> Web::listen(const std::string& host, std::uint16_t port) {
    try {
        Tcp::resolver resolver(state_->context);
        const Tcp::endpoint endpoint = *resolver.resolve(host, std::to_string(port), Tcp::resolver::passive).begin();
        Tcp::acceptor& acceptor = state_->acceptor;
        acceptor.open(endpoint.protocol());
        prepareListener(static_cast<std::uintptr_t>(acceptor.native_handle()));
        acceptor.bind(endpoint);
        acceptor.listen();
        return acceptor.local_endpoint().port();
    } catch (const boost::system::system_error& fault) {
        return Error{fault.code().message()};
    }
}

void Web::run(Handlers handlers) {
    state_->handlers = std::move(handlers);
    state_->signals.async_wait([this](Fault, int) { state_->context.stop(); });
    state_->accept();
    state_->tick();
    state_->context.run();
}

void Web::send(SocketId socket, std::string message) {
    if (const auto found = state_->sockets.find(socket); found != state_->sockets.end())
        found->second->send(std::move(message));
}

void Web::watchClosely(SocketId socket) {
    if (const auto found = state_->sockets.find(socket); found != state_->sockets.end())
        found->second->allowSilence(state_->limits.watchedSilence);
}

void Web::post(std::function<void()> task) {
    asio::post(state_->context, std::move(task));
}

} // namespace bagh
