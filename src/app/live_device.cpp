#include "app/live_device.hpp"

#include "app/model_settings.hpp"

namespace tapwright {

Result<std::unique_ptr<LiveDevice>> LiveDevice::open(Settings settings, const Project& project, live::Values& values) {
  if (settings.devices.empty())
    return error(ErrorKind::input, "say which device to use, such as http://127.0.0.1:8080 or android");
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  Settings with_values = settings;
  with_values.project_params.merge(values.all());
  TW_LET(secrets, with_values.declared_secrets());
  auto own = std::make_unique<LiveDevice>(std::move(settings), std::move(book));
  TW_LET(model, make_model_tier(own->settings_.model, own->clock_));
  own->model_ = std::move(model);
  own->viewer_ = std::make_unique<Viewer>(own->settings_, own->model_.get());
  auto device = open_device(own->settings_.device, own->clock_);
  if (!device) return std::unexpected(Error{device.error().kind, secrets.masked(device.error().message)});
  own->device_ = std::move(*device);
  own->session_ = std::make_unique<live::Session>(
      Workbench{*own->device_, own->viewer_->vision(), own->book_, own->clock_}, secrets,
      own->settings_.engine_options(own->model_.get()), values, std::bind_front(&Project::admit, &project));
  return own;
}

}  // namespace tapwright
