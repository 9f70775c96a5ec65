#include <windows.h>
// These two need windows.h first.
#include <aclapi.h>
#include <sddl.h>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "system/confinement.hpp"

namespace dicegrid {
namespace {

/// A process of low integrity may write only to what has this label. A disk that keeps no labels,
/// as FAT does, refuses it and no writes either.
void label_as_low(const Path& folder) {
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (ConvertStringSecurityDescriptorToSecurityDescriptorW(L"S:(ML;OICI;NW;;;LW)", SDDL_REVISION_1,
                                                           &descriptor, nullptr) == 0) {
    return;
  }
  PACL label = nullptr;
  BOOL unused = FALSE;
  GetSecurityDescriptorSacl(descriptor, &unused, &label, &unused);
  std::wstring name = folder.wstring();
  SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, LABEL_SECURITY_INFORMATION, nullptr, nullptr,
                        nullptr, label);
  LocalFree(descriptor);
}

}  // namespace

Confinement::Confinement(const Path& folder) {
  label_as_low(folder);
  HANDLE own = nullptr;
  TOKEN_MANDATORY_LABEL low{{nullptr, SE_GROUP_INTEGRITY}};
  const bool is_made =
      OpenProcessToken(GetCurrentProcess(),
                       TOKEN_DUPLICATE | TOKEN_ADJUST_DEFAULT | TOKEN_QUERY | TOKEN_ASSIGN_PRIMARY,
                       &own) != 0 &&
      DuplicateTokenEx(own, 0, nullptr, SecurityImpersonation, TokenPrimary, &token_) != 0 &&
      ConvertStringSidToSidW(L"S-1-16-4096", &low.Label.Sid) != 0 &&
      SetTokenInformation(token_, TokenIntegrityLevel, &low,
                          sizeof low + GetLengthSid(low.Label.Sid)) != 0;
  const std::error_code error(static_cast<int>(GetLastError()), std::system_category());
  LocalFree(low.Label.Sid);
  CloseHandle(own);
  if (!is_made) {
    throw Failure(say({"cannot confine the program: {0}", "프로그램을 격리할 수 없습니다: {0}"},
                      words_for(error)));
  }
}

Confinement::~Confinement() { CloseHandle(token_); }

}  // namespace dicegrid
